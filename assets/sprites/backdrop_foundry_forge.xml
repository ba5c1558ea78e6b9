<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_foundry_forge.png" scale="1">
  <animation name="hammer" canLoop="true" shape="none" pivotX="22" pivotY="0">
    <framerect left="0" top="0" right="44" bottom="88" delayNextFrame="5"/>
    <framerect left="44" top="0" right="88" bottom="88" delayNextFrame="5"/>
    <framerect left="88" top="0" right="132" bottom="88" delayNextFrame="5"/>
    <framerect left="132" top="0" right="176" bottom="88" delayNextFrame="5"/>
    <framerect left="176" top="0" right="220" bottom="88" delayNextFrame="5"/>
    <framerect left="220" top="0" right="264" bottom="88" delayNextFrame="5"/>
    <framerect left="264" top="0" right="308" bottom="88" delayNextFrame="5"/>
    <framerect left="308" top="0" right="352" bottom="88" delayNextFrame="5"/>
    <framerect left="352" top="0" right="396" bottom="88" delayNextFrame="5"/>
    <framerect left="396" top="0" right="440" bottom="88" delayNextFrame="5"/>
    <framerect left="440" top="0" right="484" bottom="88" delayNextFrame="5"/>
    <framerect left="484" top="0" right="528" bottom="88" delayNextFrame="5"/>
  </animation>
  <animation name="hammer_late" canLoop="true" shape="none" pivotX="22" pivotY="0">
    <framerect left="264" top="0" right="308" bottom="88" delayNextFrame="5"/>
    <framerect left="308" top="0" right="352" bottom="88" delayNextFrame="5"/>
    <framerect left="352" top="0" right="396" bottom="88" delayNextFrame="5"/>
    <framerect left="396" top="0" right="440" bottom="88" delayNextFrame="5"/>
    <framerect left="440" top="0" right="484" bottom="88" delayNextFrame="5"/>
    <framerect left="484" top="0" right="528" bottom="88" delayNextFrame="5"/>
    <framerect left="0" top="0" right="44" bottom="88" delayNextFrame="5"/>
    <framerect left="44" top="0" right="88" bottom="88" delayNextFrame="5"/>
    <framerect left="88" top="0" right="132" bottom="88" delayNextFrame="5"/>
    <framerect left="132" top="0" right="176" bottom="88" delayNextFrame="5"/>
    <framerect left="176" top="0" right="220" bottom="88" delayNextFrame="5"/>
    <framerect left="220" top="0" right="264" bottom="88" delayNextFrame="5"/>
  </animation>
  <animation name="gear" canLoop="true" shape="none" pivotX="46" pivotY="46">
    <framerect left="0" top="88" right="92" bottom="180" delayNextFrame="3"/>
    <framerect left="92" top="88" right="184" bottom="180" delayNextFrame="3"/>
    <framerect left="184" top="88" right="276" bottom="180" delayNextFrame="3"/>
    <framerect left="276" top="88" right="368" bottom="180" delayNextFrame="3"/>
    <framerect left="368" top="88" right="460" bottom="180" delayNextFrame="3"/>
    <framerect left="460" top="88" right="552" bottom="180" delayNextFrame="3"/>
    <framerect left="552" top="88" right="644" bottom="180" delayNextFrame="3"/>
    <framerect left="644" top="88" right="736" bottom="180" delayNextFrame="3"/>
    <framerect left="736" top="88" right="828" bottom="180" delayNextFrame="3"/>
    <framerect left="828" top="88" right="920" bottom="180" delayNextFrame="3"/>
  </animation>
  <animation name="gear_back" canLoop="true" shape="none" pivotX="46" pivotY="46">
    <framerect left="0" top="88" right="92" bottom="180" delayNextFrame="3"/>
    <framerect left="828" top="88" right="920" bottom="180" delayNextFrame="3"/>
    <framerect left="736" top="88" right="828" bottom="180" delayNextFrame="3"/>
    <framerect left="644" top="88" right="736" bottom="180" delayNextFrame="3"/>
    <framerect left="552" top="88" right="644" bottom="180" delayNextFrame="3"/>
    <framerect left="460" top="88" right="552" bottom="180" delayNextFrame="3"/>
    <framerect left="368" top="88" right="460" bottom="180" delayNextFrame="3"/>
    <framerect left="276" top="88" right="368" bottom="180" delayNextFrame="3"/>
    <framerect left="184" top="88" right="276" bottom="180" delayNextFrame="3"/>
    <framerect left="92" top="88" right="184" bottom="180" delayNextFrame="3"/>
  </animation>
  <animation name="flame" canLoop="true" shape="none" pivotX="26" pivotY="52">
    <framerect left="0" top="180" right="52" bottom="232" delayNextFrame="4"/>
    <framerect left="52" top="180" right="104" bottom="232" delayNextFrame="4"/>
    <framerect left="104" top="180" right="156" bottom="232" delayNextFrame="4"/>
    <framerect left="156" top="180" right="208" bottom="232" delayNextFrame="4"/>
    <framerect left="208" top="180" right="260" bottom="232" delayNextFrame="4"/>
    <framerect left="260" top="180" right="312" bottom="232" delayNextFrame="4"/>
    <framerect left="312" top="180" right="364" bottom="232" delayNextFrame="4"/>
    <framerect left="364" top="180" right="416" bottom="232" delayNextFrame="4"/>
  </animation>
  <animation name="flame_late" canLoop="true" shape="none" pivotX="26" pivotY="52">
    <framerect left="208" top="180" right="260" bottom="232" delayNextFrame="4"/>
    <framerect left="260" top="180" right="312" bottom="232" delayNextFrame="4"/>
    <framerect left="312" top="180" right="364" bottom="232" delayNextFrame="4"/>
    <framerect left="364" top="180" right="416" bottom="232" delayNextFrame="4"/>
    <framerect left="0" top="180" right="52" bottom="232" delayNextFrame="4"/>
    <framerect left="52" top="180" right="104" bottom="232" delayNextFrame="4"/>
    <framerect left="104" top="180" right="156" bottom="232" delayNextFrame="4"/>
    <framerect left="156" top="180" right="208" bottom="232" delayNextFrame="4"/>
  </animation>
</animations>
