<?xml version="1.0" encoding="UTF-8"?>
<animations image="shell.png">
<animation name="burst" shape="none">
<framerect left="0" top="0" right="420" bottom="420" scale="1.5" delayNextFrame="2" pivotX="210" pivotY="315"/>
<framerect left="420" top="0" right="840" bottom="420" scale="1.5" delayNextFrame="2" pivotX="210" pivotY="315"/>
<framerect left="840" top="0" right="1260" bottom="420" scale="1.5" delayNextFrame="2" pivotX="210" pivotY="315"/>
<framerect left="1260" top="0" right="1680" bottom="420" scale="1.5" delayNextFrame="2" pivotX="210" pivotY="315"/>
<framerect left="1680" top="0" right="2100" bottom="420" scale="1.5" delayNextFrame="2" pivotX="210" pivotY="315"/>
<framerect left="0" top="420" right="420" bottom="840" scale="1.5" delayNextFrame="2" pivotX="210" pivotY="315"/>
<framerect left="420" top="420" right="840" bottom="840" scale="1.5" delayNextFrame="2" pivotX="210" pivotY="315"/>
<framerect left="840" top="420" right="1260" bottom="840" scale="1.5" delayNextFrame="2" pivotX="210" pivotY="315"/>
<framerect left="1260" top="420" right="1680" bottom="840" scale="1.5" delayNextFrame="2" pivotX="210" pivotY="315"/>
<framerect left="1680" top="420" right="2100" bottom="840" scale="1.5" delayNextFrame="2" pivotX="210" pivotY="315"/>
</animation>
<animation name="ring" shape="none">
<framerect left="0" top="840" right="352" bottom="1192" scale="2.0" delayNextFrame="5" pivotX="176" pivotY="316"/>
<framerect left="352" top="840" right="704" bottom="1192" scale="2.0" delayNextFrame="5" pivotX="176" pivotY="316"/>
<framerect left="704" top="840" right="1056" bottom="1192" scale="2.0" delayNextFrame="5" pivotX="176" pivotY="316"/>
<framerect left="1056" top="840" right="1408" bottom="1192" scale="2.0" delayNextFrame="5" pivotX="176" pivotY="316"/>
<framerect left="1408" top="840" right="1760" bottom="1192" scale="2.0" delayNextFrame="5" pivotX="176" pivotY="316"/>
<framerect left="1760" top="840" right="2112" bottom="1192" scale="2.0" delayNextFrame="5" pivotX="176" pivotY="316"/>
<framerect left="0" top="1192" right="352" bottom="1544" scale="2.0" delayNextFrame="5" pivotX="176" pivotY="316"/>
<framerect left="352" top="1192" right="704" bottom="1544" scale="2.0" delayNextFrame="5" pivotX="176" pivotY="316"/>
<framerect left="704" top="1192" right="1056" bottom="1544" scale="2.0" delayNextFrame="5" pivotX="176" pivotY="316"/>
<framerect left="1056" top="1192" right="1408" bottom="1544" scale="2.0" delayNextFrame="5" pivotX="176" pivotY="316"/>
<framerect left="1408" top="1192" right="1760" bottom="1544" scale="2.0" delayNextFrame="5" pivotX="176" pivotY="316"/>
</animation>
<animation name="ball" shape="none">
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="14.17" delayNextFrame="0" pivotX="177" pivotY="196"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="13.99" delayNextFrame="0" pivotX="179" pivotY="214"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="13.8" delayNextFrame="0" pivotX="181" pivotY="231"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="13.62" delayNextFrame="0" pivotX="183" pivotY="246"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="13.44" delayNextFrame="0" pivotX="185" pivotY="259"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="13.26" delayNextFrame="0" pivotX="187" pivotY="270"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="13.08" delayNextFrame="0" pivotX="190" pivotY="280"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="12.9" delayNextFrame="0" pivotX="193" pivotY="289"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="12.72" delayNextFrame="0" pivotX="196" pivotY="296"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="12.54" delayNextFrame="0" pivotX="199" pivotY="301"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="12.36" delayNextFrame="0" pivotX="202" pivotY="305"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="12.17" delayNextFrame="0" pivotX="205" pivotY="308"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="11.99" delayNextFrame="0" pivotX="209" pivotY="310"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="11.81" delayNextFrame="0" pivotX="212" pivotY="310"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="11.63" delayNextFrame="0" pivotX="216" pivotY="309"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="11.45" delayNextFrame="0" pivotX="220" pivotY="307"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="11.27" delayNextFrame="0" pivotX="224" pivotY="304"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="11.09" delayNextFrame="0" pivotX="228" pivotY="300"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="10.91" delayNextFrame="0" pivotX="232" pivotY="295"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="10.72" delayNextFrame="0" pivotX="236" pivotY="288"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="10.54" delayNextFrame="0" pivotX="240" pivotY="281"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="10.36" delayNextFrame="0" pivotX="244" pivotY="273"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="10.18" delayNextFrame="0" pivotX="248" pivotY="265"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="10.0" delayNextFrame="0" pivotX="253" pivotY="255"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="9.82" delayNextFrame="0" pivotX="257" pivotY="245"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="9.64" delayNextFrame="0" pivotX="261" pivotY="234"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="9.46" delayNextFrame="0" pivotX="266" pivotY="223"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="9.28" delayNextFrame="0" pivotX="270" pivotY="211"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="9.09" delayNextFrame="0" pivotX="274" pivotY="198"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="8.91" delayNextFrame="0" pivotX="278" pivotY="185"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="8.73" delayNextFrame="0" pivotX="283" pivotY="171"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="8.55" delayNextFrame="0" pivotX="287" pivotY="157"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="8.37" delayNextFrame="0" pivotX="291" pivotY="143"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="8.19" delayNextFrame="0" pivotX="295" pivotY="129"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="8.01" delayNextFrame="0" pivotX="299" pivotY="114"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="7.83" delayNextFrame="0" pivotX="303" pivotY="99"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="7.64" delayNextFrame="0" pivotX="307" pivotY="84"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="7.46" delayNextFrame="0" pivotX="311" pivotY="69"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="7.28" delayNextFrame="0" pivotX="314" pivotY="53"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="7.1" delayNextFrame="0" pivotX="318" pivotY="38"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="6.92" delayNextFrame="0" pivotX="321" pivotY="23"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="6.74" delayNextFrame="0" pivotX="325" pivotY="7"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="6.56" delayNextFrame="0" pivotX="328" pivotY="-8"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="6.38" delayNextFrame="0" pivotX="331" pivotY="-22"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="6.2" delayNextFrame="0" pivotX="334" pivotY="-37"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="6.01" delayNextFrame="0" pivotX="336" pivotY="-51"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="5.83" delayNextFrame="0" pivotX="339" pivotY="-65"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="5.65" delayNextFrame="0" pivotX="341" pivotY="-79"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="5.47" delayNextFrame="0" pivotX="344" pivotY="-92"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="5.29" delayNextFrame="0" pivotX="346" pivotY="-105"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="5.11" delayNextFrame="0" pivotX="347" pivotY="-117"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="4.93" delayNextFrame="0" pivotX="349" pivotY="-129"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="4.75" delayNextFrame="0" pivotX="350" pivotY="-140"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="4.57" delayNextFrame="0" pivotX="352" pivotY="-151"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="4.38" delayNextFrame="0" pivotX="352" pivotY="-160"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="4.2" delayNextFrame="0" pivotX="353" pivotY="-169"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="4.02" delayNextFrame="0" pivotX="353" pivotY="-177"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="3.84" delayNextFrame="0" pivotX="353" pivotY="-184"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="3.66" delayNextFrame="0" pivotX="353" pivotY="-191"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="3.48" delayNextFrame="0" pivotX="353" pivotY="-196"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="3.3" delayNextFrame="0" pivotX="352" pivotY="-201"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="3.12" delayNextFrame="0" pivotX="351" pivotY="-205"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="2.93" delayNextFrame="0" pivotX="349" pivotY="-206"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="2.75" delayNextFrame="0" pivotX="348" pivotY="-207"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="2.57" delayNextFrame="0" pivotX="346" pivotY="-207"/>
<framerect left="1760" top="1192" right="2112" bottom="1544" scale="2.39" delayNextFrame="0" pivotX="343" pivotY="-206"/>
</animation>
<animation name="flash" shape="none">
<framerect left="0" top="1544" right="225" bottom="1769" scale="1.5" delayNextFrame="4" pivotX="112" pivotY="112"/>
<framerect left="225" top="1544" right="450" bottom="1769" scale="1.5" delayNextFrame="4" pivotX="112" pivotY="112"/>
<framerect left="450" top="1544" right="675" bottom="1769" scale="1.5" delayNextFrame="4" pivotX="112" pivotY="112"/>
<framerect left="675" top="1544" right="900" bottom="1769" scale="1.5" delayNextFrame="4" pivotX="112" pivotY="112"/>
<framerect left="900" top="1544" right="1125" bottom="1769" scale="1.5" delayNextFrame="4" pivotX="112" pivotY="112"/>
<framerect left="1125" top="1544" right="1350" bottom="1769" scale="1.5" delayNextFrame="4" pivotX="112" pivotY="112"/>
<framerect left="1350" top="1544" right="1575" bottom="1769" scale="1.5" delayNextFrame="4" pivotX="112" pivotY="112"/>
<framerect left="1575" top="1544" right="1800" bottom="1769" scale="1.5" delayNextFrame="4" pivotX="112" pivotY="112"/>
<framerect left="1800" top="1544" right="2025" bottom="1769" scale="1.5" delayNextFrame="4" pivotX="112" pivotY="112"/>
</animation>
</animations>
