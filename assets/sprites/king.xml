<?xml version="1.0" encoding="UTF-8"?>
<animations image="king.png" scale="2">
  <animation name="fly" canLoop="true" pivotX="168" pivotY="380">
    <framerect left="524" top="0" right="882" bottom="382" delayNextFrame="5"/>
    <framerect left="882" top="0" right="1240" bottom="382" delayNextFrame="5"/>
    <framerect left="1240" top="0" right="1598" bottom="382" delayNextFrame="5"/>
    <collisionrect left="80" top="120" right="256" bottom="280"/>
  </animation>
  <animation name="warn" canLoop="true" pivotX="166" pivotY="384">
    <framerect left="382" top="754" right="756" bottom="1140" delayNextFrame="4"/>
    <framerect left="1214" top="760" right="1588" bottom="1146" delayNextFrame="4"/>
    <collisionrect left="78" top="124" right="254" bottom="284"/>
  </animation>
  <animation name="warn_dash" canLoop="true" pivotX="162" pivotY="356">
    <framerect left="0" top="376" right="340" bottom="732" delayNextFrame="2"/>
    <framerect left="4" top="376" right="344" bottom="732" delayNextFrame="2"/>
    <collisionrect left="74" top="96" right="250" bottom="256"/>
  </animation>
  <animation name="dash" canLoop="true" pivotX="188" pivotY="364">
    <framerect left="1214" top="382" right="1596" bottom="760" delayNextFrame="3"/>
    <framerect left="0" top="754" right="382" bottom="1132" delayNextFrame="3"/>
    <collisionrect left="100" top="104" right="276" bottom="264"/>
  </animation>
  <animation name="guard" canLoop="true" pivotX="134" pivotY="370">
    <framerect left="344" top="382" right="606" bottom="754" delayNextFrame="8"/>
    <framerect left="606" top="382" right="868" bottom="754" delayNextFrame="8"/>
    <collisionrect left="46" top="110" right="222" bottom="270"/>
  </animation>
  <animation name="stunned" canLoop="true" pivotX="128" pivotY="374">
    <framerect left="0" top="0" right="262" bottom="374" delayNextFrame="11"/>
    <framerect left="262" top="0" right="524" bottom="374" delayNextFrame="11"/>
    <collisionrect left="40" top="114" right="216" bottom="274"/>
  </animation>
  <animation name="dying" canLoop="true" shape="none" pivotX="172" pivotY="386">
    <framerect left="868" top="384" right="1210" bottom="770" delayNextFrame="2"/>
    <framerect left="872" top="384" right="1214" bottom="770" delayNextFrame="2"/>
  </animation>
  <animation name="overlay" canLoop="true" shape="none" pivotX="148" pivotY="314">
    <framerect left="0" top="1132" right="296" bottom="1160" delayNextFrame="1"/>
    <framerect left="296" top="1140" right="592" bottom="1168" delayNextFrame="1"/>
    <framerect left="592" top="1140" right="888" bottom="1168" delayNextFrame="1"/>
    <framerect left="296" top="1140" right="592" bottom="1168" delayNextFrame="1"/>
  </animation>
  <animation name="damage1" canLoop="true" shape="none" pivotX="100" pivotY="278">
    <framerect left="756" top="772" right="966" bottom="1002" delayNextFrame="59"/>
  </animation>
  <animation name="damage2" canLoop="true" shape="none" pivotX="116" pivotY="282">
    <framerect left="966" top="940" right="1192" bottom="1182" delayNextFrame="59"/>
  </animation>
  <animation name="cloud" image="thundercloud.png" canLoop="true" shape="none" pivotX="0" pivotY="32">
    <framerect left="20" top="0" right="420" bottom="200" delayNextFrame="11"/>
    <framerect left="460" top="0" right="860" bottom="200" delayNextFrame="11"/>
    <framerect left="900" top="0" right="1300" bottom="200" delayNextFrame="11"/>
  </animation>
</animations>
