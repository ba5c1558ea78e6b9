<?xml version="1.0" encoding="UTF-8"?>
<animations image="checkpoint.png" scale="2">
  <animation name="idle" canLoop="true" pivotX="34" pivotY="156">
    <framerect left="0" top="0" right="68" bottom="160" delayNextFrame="59"/>
    <collisionrect left="-14" top="-244" right="82" bottom="156"/>
  </animation>
  <animation name="raise" next="active" pivotX="66" pivotY="204">
    <framerect left="68" top="0" right="214" bottom="208" delayNextFrame="3"/>
    <framerect left="214" top="0" right="360" bottom="208" delayNextFrame="3"/>
    <framerect left="360" top="0" right="506" bottom="208" delayNextFrame="3"/>
    <framerect left="506" top="0" right="652" bottom="208" delayNextFrame="3"/>
    <framerect left="652" top="0" right="798" bottom="208" delayNextFrame="3"/>
    <collisionrect left="18" top="-196" right="114" bottom="204"/>
  </animation>
  <animation name="active" canLoop="true" pivotX="42" pivotY="178">
    <framerect left="0" top="208" right="116" bottom="390" delayNextFrame="5"/>
    <framerect left="116" top="208" right="232" bottom="390" delayNextFrame="5"/>
    <framerect left="232" top="208" right="348" bottom="390" delayNextFrame="5"/>
    <framerect left="348" top="208" right="464" bottom="390" delayNextFrame="5"/>
    <framerect left="464" top="208" right="580" bottom="390" delayNextFrame="5"/>
    <framerect left="580" top="208" right="696" bottom="390" delayNextFrame="5"/>
    <collisionrect left="-6" top="-222" right="90" bottom="178"/>
  </animation>
  <animation name="air_idle" canLoop="true" optional="true" image="checkpoint_air.png" pivotX="132" pivotY="306">
    <framerect left="0" top="0" right="264" bottom="396" delayNextFrame="59"/>
    <collisionrect left="84" top="-94" right="180" bottom="306"/>
  </animation>
  <animation name="air_raise" next="air_active" optional="true" image="checkpoint_air.png" pivotX="132" pivotY="306">
    <framerect left="264" top="0" right="528" bottom="396" delayNextFrame="4"/>
    <framerect left="528" top="0" right="792" bottom="396" delayNextFrame="4"/>
    <framerect left="792" top="0" right="1056" bottom="396" delayNextFrame="4"/>
    <framerect left="1056" top="0" right="1320" bottom="396" delayNextFrame="4"/>
    <collisionrect left="84" top="-94" right="180" bottom="306"/>
  </animation>
  <animation name="air_active" canLoop="true" optional="true" image="checkpoint_air.png" pivotX="132" pivotY="306">
    <framerect left="1320" top="0" right="1584" bottom="396" delayNextFrame="8"/>
    <framerect left="1584" top="0" right="1848" bottom="396" delayNextFrame="8"/>
    <framerect left="1848" top="0" right="2112" bottom="396" delayNextFrame="8"/>
    <framerect left="1584" top="0" right="1848" bottom="396" delayNextFrame="8"/>
    <collisionrect left="84" top="-94" right="180" bottom="306"/>
  </animation>
</animations>
