<?xml version="1.0" encoding="UTF-8"?>
<animations image="backdrop_stamping.png" scale="1">
<animation name="press" canLoop="true" shape="none" pivotX="50" pivotY="95">
<framerect left="0" top="0" right="100" bottom="190" delayNextFrame="6"/>
<framerect left="100" top="0" right="200" bottom="190" delayNextFrame="6"/>
<framerect left="200" top="0" right="300" bottom="190" delayNextFrame="6"/>
<framerect left="300" top="0" right="400" bottom="190" delayNextFrame="6"/>
<framerect left="400" top="0" right="500" bottom="190" delayNextFrame="6"/>
<framerect left="500" top="0" right="600" bottom="190" delayNextFrame="6"/>
<framerect left="600" top="0" right="700" bottom="190" delayNextFrame="6"/>
<framerect left="700" top="0" right="800" bottom="190" delayNextFrame="6"/>
<framerect left="800" top="0" right="900" bottom="190" delayNextFrame="6"/>
<framerect left="900" top="0" right="1000" bottom="190" delayNextFrame="6"/>
</animation>
</animations>
