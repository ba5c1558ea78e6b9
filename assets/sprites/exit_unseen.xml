<?xml version="1.0" encoding="UTF-8"?>
<!-- An exit that shows nothing and reaches over any view, for a wave that must end the level. -->
<animations image="exit.png">
  <animation name="idle" pivotX="0" pivotY="0">
    <framerect left="0" top="0" right="1" bottom="1"/>
    <collisionrect left="-900" top="-900" right="900" bottom="900"/>
  </animation>
</animations>
