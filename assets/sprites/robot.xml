<?xml version="1.0" encoding="UTF-8"?>
<animations image="robot.png" scale="2" pivotX="80" pivotY="152">
  <animation name="idle" canLoop="true">
    <framerect left="0" top="0" right="152" bottom="168" delayNextFrame="124"/>
    <framerect left="152" top="0" right="304" bottom="168" delayNextFrame="4"/>
    <framerect left="304" top="0" right="456" bottom="168" delayNextFrame="4"/>
    <framerect left="152" top="0" right="304" bottom="168" delayNextFrame="4"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="run" canLoop="true">
    <framerect left="456" top="0" right="608" bottom="168" delayNextFrame="2" event="step"/>
    <framerect left="608" top="0" right="760" bottom="168" delayNextFrame="2"/>
    <framerect left="760" top="0" right="912" bottom="168" delayNextFrame="2"/>
    <framerect left="912" top="0" right="1064" bottom="168" delayNextFrame="2"/>
    <framerect left="1064" top="0" right="1216" bottom="168" delayNextFrame="2" event="step"/>
    <framerect left="1216" top="0" right="1368" bottom="168" delayNextFrame="2"/>
    <framerect left="1368" top="0" right="1520" bottom="168" delayNextFrame="2"/>
    <framerect left="1520" top="0" right="1672" bottom="168" delayNextFrame="2"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="turn">
    <framerect left="0" top="168" right="152" bottom="336" delayNextFrame="1"/>
    <framerect left="152" top="168" right="304" bottom="336" delayNextFrame="1"/>
    <framerect left="304" top="168" right="456" bottom="336" delayNextFrame="1"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="jump">
    <framerect left="456" top="168" right="608" bottom="336" delayNextFrame="3"/>
    <framerect left="608" top="168" right="760" bottom="336" delayNextFrame="3"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="fall" canLoop="true">
    <framerect left="760" top="168" right="912" bottom="336" delayNextFrame="3"/>
    <framerect left="912" top="168" right="1064" bottom="336" delayNextFrame="2"/>
    <framerect left="1064" top="168" right="1216" bottom="336" delayNextFrame="3"/>
    <framerect left="912" top="168" right="1064" bottom="336" delayNextFrame="2"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="duck">
    <framerect left="1216" top="168" right="1368" bottom="336" delayNextFrame="2"/>
    <framerect left="1368" top="168" right="1520" bottom="336" delayNextFrame="2"/>
    <collisionrect left="58" top="92" right="102" bottom="152"/>
  </animation>
  <animation name="glide" canLoop="true">
    <framerect left="0" top="336" right="152" bottom="504" delayNextFrame="4"/>
    <framerect left="152" top="336" right="304" bottom="504" delayNextFrame="4"/>
    <framerect left="304" top="336" right="456" bottom="504" delayNextFrame="4"/>
    <framerect left="456" top="336" right="608" bottom="504" delayNextFrame="4"/>
    <framerect left="608" top="336" right="760" bottom="504" delayNextFrame="4"/>
    <framerect left="760" top="336" right="912" bottom="504" delayNextFrame="4"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="cling" canLoop="true">
    <framerect left="912" top="336" right="1064" bottom="504" delayNextFrame="5"/>
    <framerect left="1064" top="336" right="1216" bottom="504" delayNextFrame="5"/>
    <framerect left="1216" top="336" right="1368" bottom="504" delayNextFrame="5"/>
    <framerect left="1368" top="336" right="1520" bottom="504" delayNextFrame="5"/>
    <framerect left="1520" top="336" right="1672" bottom="504" delayNextFrame="5"/>
    <framerect left="1672" top="336" right="1824" bottom="504" delayNextFrame="5"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="hurt">
    <framerect left="0" top="504" right="152" bottom="672" delayNextFrame="3"/>
    <framerect left="152" top="504" right="304" bottom="672" delayNextFrame="7"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="dead" shape="none">
    <framerect left="304" top="504" right="456" bottom="672" delayNextFrame="3"/>
    <framerect left="456" top="504" right="608" bottom="672" delayNextFrame="3"/>
    <framerect left="608" top="504" right="760" bottom="672" delayNextFrame="3"/>
    <framerect left="760" top="504" right="912" bottom="672" delayNextFrame="3"/>
    <framerect left="912" top="504" right="1064" bottom="672" delayNextFrame="3"/>
    <framerect left="1064" top="504" right="1216" bottom="672" delayNextFrame="3"/>
  </animation>
  <animation name="idle_up" canLoop="true">
    <framerect left="1216" top="504" right="1368" bottom="672" delayNextFrame="124"/>
    <framerect left="1368" top="504" right="1520" bottom="672" delayNextFrame="4"/>
    <framerect left="1520" top="504" right="1672" bottom="672" delayNextFrame="4"/>
    <framerect left="1368" top="504" right="1520" bottom="672" delayNextFrame="4"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="run_up" canLoop="true">
    <framerect left="0" top="672" right="152" bottom="840" delayNextFrame="2" event="step"/>
    <framerect left="152" top="672" right="304" bottom="840" delayNextFrame="2"/>
    <framerect left="304" top="672" right="456" bottom="840" delayNextFrame="2"/>
    <framerect left="456" top="672" right="608" bottom="840" delayNextFrame="2"/>
    <framerect left="608" top="672" right="760" bottom="840" delayNextFrame="2" event="step"/>
    <framerect left="760" top="672" right="912" bottom="840" delayNextFrame="2"/>
    <framerect left="912" top="672" right="1064" bottom="840" delayNextFrame="2"/>
    <framerect left="1064" top="672" right="1216" bottom="840" delayNextFrame="2"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="jump_up">
    <framerect left="1216" top="672" right="1368" bottom="840" delayNextFrame="3"/>
    <framerect left="1368" top="672" right="1520" bottom="840" delayNextFrame="3"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="fall_up" canLoop="true">
    <framerect left="0" top="840" right="152" bottom="1008" delayNextFrame="3"/>
    <framerect left="152" top="840" right="304" bottom="1008" delayNextFrame="2"/>
    <framerect left="304" top="840" right="456" bottom="1008" delayNextFrame="3"/>
    <framerect left="152" top="840" right="304" bottom="1008" delayNextFrame="2"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="glide_up" canLoop="true">
    <framerect left="456" top="840" right="608" bottom="1008" delayNextFrame="4"/>
    <framerect left="608" top="840" right="760" bottom="1008" delayNextFrame="4"/>
    <framerect left="760" top="840" right="912" bottom="1008" delayNextFrame="4"/>
    <framerect left="912" top="840" right="1064" bottom="1008" delayNextFrame="4"/>
    <framerect left="1064" top="840" right="1216" bottom="1008" delayNextFrame="4"/>
    <framerect left="1216" top="840" right="1368" bottom="1008" delayNextFrame="4"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="cling_up" canLoop="true">
    <framerect left="0" top="1008" right="152" bottom="1176" delayNextFrame="5"/>
    <framerect left="152" top="1008" right="304" bottom="1176" delayNextFrame="5"/>
    <framerect left="304" top="1008" right="456" bottom="1176" delayNextFrame="5"/>
    <framerect left="456" top="1008" right="608" bottom="1176" delayNextFrame="5"/>
    <framerect left="608" top="1008" right="760" bottom="1176" delayNextFrame="5"/>
    <framerect left="760" top="1008" right="912" bottom="1176" delayNextFrame="5"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="win" canLoop="true">
    <framerect left="912" top="1008" right="1064" bottom="1176" delayNextFrame="5"/>
    <framerect left="1064" top="1008" right="1216" bottom="1176" delayNextFrame="3"/>
    <framerect left="1216" top="1008" right="1368" bottom="1176" delayNextFrame="4"/>
    <framerect left="1368" top="1008" right="1520" bottom="1176" delayNextFrame="5"/>
    <framerect left="1520" top="1008" right="1672" bottom="1176" delayNextFrame="3"/>
    <framerect left="1672" top="1008" right="1824" bottom="1176" delayNextFrame="3"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="slide" canLoop="true" optional="true">
    <framerect left="0" top="1176" right="152" bottom="1344" delayNextFrame="2"/>
    <framerect left="152" top="1176" right="304" bottom="1344" delayNextFrame="2"/>
    <collisionrect left="58" top="92" right="102" bottom="152"/>
  </animation>
  <animation name="dive" optional="true">
    <framerect left="304" top="1176" right="456" bottom="1344" delayNextFrame="2"/>
    <framerect left="456" top="1176" right="608" bottom="1344" delayNextFrame="2"/>
    <framerect left="608" top="1176" right="760" bottom="1344" delayNextFrame="2"/>
    <framerect left="760" top="1176" right="912" bottom="1344" delayNextFrame="2"/>
    <framerect left="912" top="1176" right="1064" bottom="1344" delayNextFrame="2"/>
    <framerect left="1064" top="1176" right="1216" bottom="1344" delayNextFrame="2"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="swoop" optional="true">
    <framerect left="1216" top="1176" right="1368" bottom="1344" delayNextFrame="2"/>
    <framerect left="1368" top="1176" right="1520" bottom="1344" delayNextFrame="2"/>
    <framerect left="1520" top="1176" right="1672" bottom="1344" delayNextFrame="2"/>
    <framerect left="1672" top="1176" right="1824" bottom="1344" delayNextFrame="2"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="dive_up" optional="true">
    <framerect left="0" top="1344" right="152" bottom="1512" delayNextFrame="5"/>
    <framerect left="152" top="1344" right="304" bottom="1512" delayNextFrame="5"/>
    <framerect left="304" top="1344" right="456" bottom="1512" delayNextFrame="5"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="swoop_up" optional="true">
    <framerect left="456" top="1344" right="608" bottom="1512" delayNextFrame="2"/>
    <framerect left="608" top="1344" right="760" bottom="1512" delayNextFrame="2"/>
    <framerect left="760" top="1344" right="912" bottom="1512" delayNextFrame="2"/>
    <framerect left="912" top="1344" right="1064" bottom="1512" delayNextFrame="2"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="dash" canLoop="true" optional="true">
    <framerect left="1064" top="1344" right="1216" bottom="1512" delayNextFrame="1"/>
    <framerect left="1216" top="1344" right="1368" bottom="1512" delayNextFrame="1"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="hang" canLoop="true" optional="true">
    <framerect left="1368" top="1344" right="1520" bottom="1512" delayNextFrame="6"/>
    <framerect left="1520" top="1344" right="1672" bottom="1512" delayNextFrame="6"/>
    <framerect left="1672" top="1344" right="1824" bottom="1512" delayNextFrame="6"/>
    <framerect left="0" top="1512" right="152" bottom="1680" delayNextFrame="6"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="hang_up" canLoop="true" optional="true">
    <framerect left="152" top="1512" right="304" bottom="1680" delayNextFrame="6"/>
    <framerect left="304" top="1512" right="456" bottom="1680" delayNextFrame="6"/>
    <framerect left="456" top="1512" right="608" bottom="1680" delayNextFrame="6"/>
    <framerect left="608" top="1512" right="760" bottom="1680" delayNextFrame="6"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="hover" canLoop="true" optional="true">
    <framerect left="760" top="1512" right="912" bottom="1680" delayNextFrame="7"/>
    <framerect left="912" top="1512" right="1064" bottom="1680" delayNextFrame="7"/>
    <framerect left="1064" top="1512" right="1216" bottom="1680" delayNextFrame="7"/>
    <framerect left="1216" top="1512" right="1368" bottom="1680" delayNextFrame="7"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="throw" optional="true">
    <framerect left="1368" top="1512" right="1520" bottom="1680" delayNextFrame="2"/>
    <framerect left="1520" top="1512" right="1672" bottom="1680" delayNextFrame="3"/>
    <framerect left="1672" top="1512" right="1824" bottom="1680" delayNextFrame="2"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="throw_up" optional="true">
    <framerect left="0" top="1680" right="152" bottom="1848" delayNextFrame="2"/>
    <framerect left="152" top="1680" right="304" bottom="1848" delayNextFrame="3"/>
    <framerect left="304" top="1680" right="456" bottom="1848" delayNextFrame="2"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="throw_down" optional="true">
    <framerect left="456" top="1680" right="608" bottom="1848" delayNextFrame="2"/>
    <framerect left="608" top="1680" right="760" bottom="1848" delayNextFrame="3"/>
    <framerect left="760" top="1680" right="912" bottom="1848" delayNextFrame="2"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="wait" canLoop="true" optional="true">
    <framerect left="912" top="1680" right="1064" bottom="1848" delayNextFrame="5"/>
    <framerect left="1064" top="1680" right="1216" bottom="1848" delayNextFrame="5"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="reach" canLoop="true" optional="true">
    <framerect left="1216" top="1680" right="1368" bottom="1848" delayNextFrame="3"/>
    <framerect left="1368" top="1680" right="1520" bottom="1848" delayNextFrame="2"/>
    <framerect left="1520" top="1680" right="1672" bottom="1848" delayNextFrame="3"/>
    <framerect left="1368" top="1680" right="1520" bottom="1848" delayNextFrame="2"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="catch" optional="true">
    <framerect left="1672" top="1680" right="1824" bottom="1848" delayNextFrame="2"/>
    <framerect left="0" top="1848" right="152" bottom="2016" delayNextFrame="3"/>
    <framerect left="152" top="1848" right="304" bottom="2016" delayNextFrame="3"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
  <animation name="skydive" canLoop="true" optional="true">
    <framerect left="304" top="1848" right="456" bottom="2016" delayNextFrame="2"/>
    <framerect left="456" top="1848" right="608" bottom="2016" delayNextFrame="2"/>
    <framerect left="608" top="1848" right="760" bottom="2016" delayNextFrame="2"/>
    <framerect left="456" top="1848" right="608" bottom="2016" delayNextFrame="2"/>
    <collisionrect left="58" top="48" right="102" bottom="152"/>
  </animation>
</animations>
