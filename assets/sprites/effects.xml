<?xml version="1.0" encoding="UTF-8"?>
<animations image="effects.png" scale="2" pivotX="104" pivotY="104">
  <animation name="explosion" shape="none">
    <framerect left="0" top="0" right="208" bottom="208" delayNextFrame="1"/>
    <framerect left="208" top="0" right="416" bottom="208" delayNextFrame="1"/>
    <framerect left="416" top="0" right="624" bottom="208" delayNextFrame="1"/>
    <framerect left="624" top="0" right="832" bottom="208" delayNextFrame="2"/>
    <framerect left="832" top="0" right="1040" bottom="208" delayNextFrame="2"/>
    <framerect left="1040" top="0" right="1248" bottom="208" delayNextFrame="2"/>
    <framerect left="0" top="208" right="208" bottom="416" delayNextFrame="2"/>
    <framerect left="208" top="208" right="416" bottom="416" delayNextFrame="2"/>
    <framerect left="416" top="208" right="624" bottom="416" delayNextFrame="3"/>
    <framerect left="624" top="208" right="832" bottom="416" delayNextFrame="2"/>
  </animation>
  <animation name="ring" shape="none" pivotX="96" pivotY="96">
    <framerect left="0" top="416" right="192" bottom="608" delayNextFrame="2"/>
    <framerect left="192" top="416" right="384" bottom="608" delayNextFrame="2"/>
    <framerect left="384" top="416" right="576" bottom="608" delayNextFrame="2"/>
    <framerect left="576" top="416" right="768" bottom="608" delayNextFrame="2"/>
    <framerect left="768" top="416" right="960" bottom="608" delayNextFrame="2"/>
    <framerect left="960" top="416" right="1152" bottom="608" delayNextFrame="2"/>
  </animation>
  <animation name="beam_in" shape="none" pivotX="52" pivotY="236">
    <framerect left="0" top="608" right="104" bottom="856" delayNextFrame="1"/>
    <framerect left="104" top="608" right="208" bottom="856" delayNextFrame="1"/>
    <framerect left="208" top="608" right="312" bottom="856" delayNextFrame="3"/>
    <framerect left="312" top="608" right="416" bottom="856" delayNextFrame="2"/>
    <framerect left="416" top="608" right="520" bottom="856" delayNextFrame="2"/>
    <framerect left="520" top="608" right="624" bottom="856" delayNextFrame="2"/>
    <framerect left="624" top="608" right="728" bottom="856" delayNextFrame="2"/>
  </animation>
  <animation name="pop" shape="none" pivotX="44" pivotY="44">
    <framerect left="0" top="856" right="88" bottom="944" delayNextFrame="1"/>
    <framerect left="88" top="856" right="176" bottom="944" delayNextFrame="2"/>
    <framerect left="176" top="856" right="264" bottom="944" delayNextFrame="2"/>
    <framerect left="264" top="856" right="352" bottom="944" delayNextFrame="2"/>
    <framerect left="352" top="856" right="440" bottom="944" delayNextFrame="2"/>
    <framerect left="440" top="856" right="528" bottom="944" delayNextFrame="1"/>
  </animation>
  <animation name="alert" shape="none" pivotX="36" pivotY="44">
    <framerect left="528" top="856" right="600" bottom="944" delayNextFrame="1"/>
    <framerect left="600" top="856" right="672" bottom="944" delayNextFrame="2"/>
    <framerect left="672" top="856" right="744" bottom="944" delayNextFrame="2"/>
    <framerect left="744" top="856" right="816" bottom="944" delayNextFrame="2"/>
    <framerect left="816" top="856" right="888" bottom="944" delayNextFrame="14"/>
    <framerect left="888" top="856" right="960" bottom="944" delayNextFrame="1"/>
    <framerect left="960" top="856" right="1032" bottom="944" delayNextFrame="1"/>
  </animation>
  <animation name="smoke" shape="none" pivotX="32" pivotY="32">
    <framerect left="0" top="944" right="64" bottom="1008" delayNextFrame="5"/>
    <framerect left="64" top="944" right="128" bottom="1008" delayNextFrame="5"/>
    <framerect left="128" top="944" right="192" bottom="1008" delayNextFrame="5"/>
    <framerect left="192" top="944" right="256" bottom="1008" delayNextFrame="5"/>
    <framerect left="256" top="944" right="320" bottom="1008" delayNextFrame="5"/>
    <framerect left="320" top="944" right="384" bottom="1008" delayNextFrame="5"/>
  </animation>
  <animation name="muzzle" shape="none" pivotX="52" pivotY="28">
    <framerect left="384" top="944" right="488" bottom="1000" delayNextFrame="1"/>
    <framerect left="488" top="944" right="592" bottom="1000" delayNextFrame="1"/>
    <framerect left="592" top="944" right="696" bottom="1000" delayNextFrame="0"/>
  </animation>
  <animation name="muzzle_up" shape="none" pivotX="28" pivotY="52">
    <framerect left="696" top="944" right="752" bottom="1048" delayNextFrame="1"/>
    <framerect left="752" top="944" right="808" bottom="1048" delayNextFrame="1"/>
    <framerect left="808" top="944" right="864" bottom="1048" delayNextFrame="0"/>
  </animation>
  <animation name="dust" shape="none" pivotX="24" pivotY="24">
    <framerect left="864" top="944" right="912" bottom="992" delayNextFrame="2"/>
    <framerect left="912" top="944" right="960" bottom="992" delayNextFrame="2"/>
    <framerect left="960" top="944" right="1008" bottom="992" delayNextFrame="2"/>
    <framerect left="1008" top="944" right="1056" bottom="992" delayNextFrame="2"/>
    <framerect left="1056" top="944" right="1104" bottom="992" delayNextFrame="2"/>
    <framerect left="1104" top="944" right="1152" bottom="992" delayNextFrame="2"/>
  </animation>
  <animation name="impact" shape="none" pivotX="28" pivotY="28">
    <framerect left="0" top="1048" right="56" bottom="1104" delayNextFrame="1"/>
    <framerect left="56" top="1048" right="112" bottom="1104" delayNextFrame="1"/>
    <framerect left="112" top="1048" right="168" bottom="1104" delayNextFrame="1"/>
    <framerect left="168" top="1048" right="224" bottom="1104" delayNextFrame="1"/>
    <framerect left="224" top="1048" right="280" bottom="1104" delayNextFrame="1"/>
  </animation>
  <animation name="sparkle" shape="none" pivotX="24" pivotY="24">
    <framerect left="280" top="1048" right="328" bottom="1096" delayNextFrame="2"/>
    <framerect left="328" top="1048" right="376" bottom="1096" delayNextFrame="2"/>
    <framerect left="376" top="1048" right="424" bottom="1096" delayNextFrame="2"/>
    <framerect left="424" top="1048" right="472" bottom="1096" delayNextFrame="2"/>
    <framerect left="472" top="1048" right="520" bottom="1096" delayNextFrame="2"/>
    <framerect left="520" top="1048" right="568" bottom="1096" delayNextFrame="2"/>
  </animation>
  <animation name="scrap_plum" canLoop="true" shape="none" pivotX="16" pivotY="16">
    <framerect left="568" top="1048" right="600" bottom="1080" delayNextFrame="3"/>
    <framerect left="600" top="1048" right="632" bottom="1080" delayNextFrame="3"/>
    <framerect left="632" top="1048" right="664" bottom="1080" delayNextFrame="3"/>
    <framerect left="664" top="1048" right="696" bottom="1080" delayNextFrame="3"/>
  </animation>
  <animation name="scrap_white" canLoop="true" shape="none" pivotX="16" pivotY="16">
    <framerect left="696" top="1048" right="728" bottom="1080" delayNextFrame="3"/>
    <framerect left="728" top="1048" right="760" bottom="1080" delayNextFrame="3"/>
    <framerect left="760" top="1048" right="792" bottom="1080" delayNextFrame="3"/>
    <framerect left="792" top="1048" right="824" bottom="1080" delayNextFrame="3"/>
  </animation>
  <animation name="scrap_wood" canLoop="true" shape="none" pivotX="16" pivotY="16">
    <framerect left="824" top="1048" right="856" bottom="1080" delayNextFrame="3"/>
    <framerect left="856" top="1048" right="888" bottom="1080" delayNextFrame="3"/>
    <framerect left="888" top="1048" right="920" bottom="1080" delayNextFrame="3"/>
    <framerect left="920" top="1048" right="952" bottom="1080" delayNextFrame="3"/>
  </animation>
  <animation name="scrap_stone" canLoop="true" shape="none" pivotX="16" pivotY="16">
    <framerect left="952" top="1048" right="984" bottom="1080" delayNextFrame="3"/>
    <framerect left="984" top="1048" right="1016" bottom="1080" delayNextFrame="3"/>
    <framerect left="1016" top="1048" right="1048" bottom="1080" delayNextFrame="3"/>
    <framerect left="1048" top="1048" right="1080" bottom="1080" delayNextFrame="3"/>
  </animation>
  <animation name="confetti" canLoop="true" shape="none" pivotX="16" pivotY="16">
    <framerect left="1080" top="1048" right="1112" bottom="1080" delayNextFrame="5"/>
    <framerect left="1112" top="1048" right="1144" bottom="1080" delayNextFrame="5"/>
    <framerect left="1144" top="1048" right="1176" bottom="1080" delayNextFrame="5"/>
    <framerect left="1176" top="1048" right="1208" bottom="1080" delayNextFrame="5"/>
  </animation>
  <animation name="leaf" canLoop="true" shape="none" pivotX="16" pivotY="16">
    <framerect left="0" top="1104" right="32" bottom="1136" delayNextFrame="7"/>
    <framerect left="32" top="1104" right="64" bottom="1136" delayNextFrame="7"/>
    <framerect left="64" top="1104" right="96" bottom="1136" delayNextFrame="7"/>
    <framerect left="96" top="1104" right="128" bottom="1136" delayNextFrame="7"/>
  </animation>
  <animation name="petal" canLoop="true" shape="none" pivotX="16" pivotY="16">
    <framerect left="128" top="1104" right="160" bottom="1136" delayNextFrame="7"/>
    <framerect left="160" top="1104" right="192" bottom="1136" delayNextFrame="7"/>
    <framerect left="192" top="1104" right="224" bottom="1136" delayNextFrame="7"/>
    <framerect left="224" top="1104" right="256" bottom="1136" delayNextFrame="7"/>
  </animation>
  <animation name="gust" shape="none" pivotX="8" pivotY="28">
    <framerect left="256" top="1104" right="272" bottom="1160" delayNextFrame="3"/>
    <framerect left="272" top="1104" right="288" bottom="1160" delayNextFrame="3"/>
    <framerect left="288" top="1104" right="304" bottom="1160" delayNextFrame="3"/>
    <framerect left="304" top="1104" right="320" bottom="1160" delayNextFrame="3"/>
    <framerect left="320" top="1104" right="336" bottom="1160" delayNextFrame="3"/>
    <framerect left="336" top="1104" right="352" bottom="1160" delayNextFrame="3"/>
  </animation>
  <animation name="splash" shape="none" pivotX="56" pivotY="104">
    <framerect left="0" top="1160" right="112" bottom="1272" delayNextFrame="3"/>
    <framerect left="112" top="1160" right="224" bottom="1272" delayNextFrame="3"/>
    <framerect left="224" top="1160" right="336" bottom="1272" delayNextFrame="3"/>
    <framerect left="336" top="1160" right="448" bottom="1272" delayNextFrame="3"/>
    <framerect left="448" top="1160" right="560" bottom="1272" delayNextFrame="3"/>
    <framerect left="560" top="1160" right="672" bottom="1272" delayNextFrame="3"/>
    <framerect left="672" top="1160" right="784" bottom="1272" delayNextFrame="3"/>
  </animation>
  <animation name="steam" shape="none" pivotX="36" pivotY="36">
    <framerect left="784" top="1160" right="856" bottom="1232" delayNextFrame="4"/>
    <framerect left="856" top="1160" right="928" bottom="1232" delayNextFrame="4"/>
    <framerect left="928" top="1160" right="1000" bottom="1232" delayNextFrame="4"/>
    <framerect left="1000" top="1160" right="1072" bottom="1232" delayNextFrame="4"/>
    <framerect left="1072" top="1160" right="1144" bottom="1232" delayNextFrame="4"/>
    <framerect left="1144" top="1160" right="1216" bottom="1232" delayNextFrame="4"/>
  </animation>
  <animation name="ember" canLoop="true" shape="none" pivotX="12" pivotY="12">
    <framerect left="1216" top="1160" right="1240" bottom="1184" delayNextFrame="5"/>
    <framerect left="0" top="1272" right="24" bottom="1296" delayNextFrame="5"/>
    <framerect left="24" top="1272" right="48" bottom="1296" delayNextFrame="5"/>
    <framerect left="48" top="1272" right="72" bottom="1296" delayNextFrame="5"/>
  </animation>
  <animation name="heat" shape="none" pivotX="8" pivotY="28">
    <framerect left="72" top="1272" right="88" bottom="1328" delayNextFrame="3"/>
    <framerect left="88" top="1272" right="104" bottom="1328" delayNextFrame="3"/>
    <framerect left="104" top="1272" right="120" bottom="1328" delayNextFrame="3"/>
    <framerect left="120" top="1272" right="136" bottom="1328" delayNextFrame="3"/>
    <framerect left="136" top="1272" right="152" bottom="1328" delayNextFrame="3"/>
    <framerect left="152" top="1272" right="168" bottom="1328" delayNextFrame="3"/>
  </animation>
  <animation name="rain" shape="none" pivotX="4" pivotY="24">
    <framerect left="168" top="1272" right="176" bottom="1320" delayNextFrame="0"/>
  </animation>
  <animation name="rain_slant1" shape="none" pivotX="24" pivotY="24">
    <framerect left="176" top="1272" right="224" bottom="1320" delayNextFrame="0"/>
  </animation>
  <animation name="rain_slant2" shape="none" pivotX="24" pivotY="24">
    <framerect left="224" top="1272" right="272" bottom="1320" delayNextFrame="0"/>
  </animation>
  <animation name="rain_slant3" shape="none" pivotX="24" pivotY="24">
    <framerect left="272" top="1272" right="320" bottom="1320" delayNextFrame="0"/>
  </animation>
  <animation name="scrap_steel" canLoop="true" shape="none" pivotX="16" pivotY="16">
    <framerect left="320" top="1272" right="352" bottom="1304" delayNextFrame="3"/>
    <framerect left="352" top="1272" right="384" bottom="1304" delayNextFrame="3"/>
    <framerect left="384" top="1272" right="416" bottom="1304" delayNextFrame="3"/>
    <framerect left="416" top="1272" right="448" bottom="1304" delayNextFrame="3"/>
  </animation>
  <animation name="rotor" image="rotor.png" canLoop="true" shape="none" pivotX="68" pivotY="48">
    <framerect left="0" top="248" right="136" bottom="300" delayNextFrame="1"/>
    <framerect left="136" top="248" right="272" bottom="300" delayNextFrame="1"/>
    <framerect left="272" top="248" right="408" bottom="300" delayNextFrame="1"/>
    <framerect left="408" top="248" right="544" bottom="300" delayNextFrame="1"/>
  </animation>
  <animation name="crown" image="crown.png" canLoop="true" shape="none" pivotX="80" pivotY="60">
    <framerect delayNextFrame="59"/>
  </animation>
</animations>
