<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="assembly_props" tilewidth="640" tileheight="560" tilecount="34" columns="0" objectalignment="bottom">
<grid orientation="orthogonal" width="1" height="1"/>
<tile id="0">
<image width="300" height="320" source="assembly_props/rotor_fitter.png"/>
<animation>
<frame tileid="0" duration="140"/>
<frame tileid="1" duration="140"/>
<frame tileid="2" duration="140"/>
<frame tileid="3" duration="140"/>
<frame tileid="4" duration="140"/>
<frame tileid="5" duration="140"/>
<frame tileid="6" duration="140"/>
<frame tileid="7" duration="140"/>
</animation>
</tile>
<tile id="1">
<image width="300" height="320" source="assembly_props/rotor_fitter_frame2.png"/>
</tile>
<tile id="2">
<image width="300" height="320" source="assembly_props/rotor_fitter_frame3.png"/>
</tile>
<tile id="3">
<image width="300" height="320" source="assembly_props/rotor_fitter_frame4.png"/>
</tile>
<tile id="4">
<image width="300" height="320" source="assembly_props/rotor_fitter_frame5.png"/>
</tile>
<tile id="5">
<image width="300" height="320" source="assembly_props/rotor_fitter_frame6.png"/>
</tile>
<tile id="6">
<image width="300" height="320" source="assembly_props/rotor_fitter_frame7.png"/>
</tile>
<tile id="7">
<image width="300" height="320" source="assembly_props/rotor_fitter_frame8.png"/>
</tile>
<tile id="8">
<image width="280" height="220" source="assembly_props/welder.png"/>
<animation>
<frame tileid="8" duration="110"/>
<frame tileid="9" duration="110"/>
<frame tileid="10" duration="110"/>
<frame tileid="11" duration="110"/>
</animation>
</tile>
<tile id="9">
<image width="280" height="220" source="assembly_props/welder_frame2.png"/>
</tile>
<tile id="10">
<image width="280" height="220" source="assembly_props/welder_frame3.png"/>
</tile>
<tile id="11">
<image width="280" height="220" source="assembly_props/welder_frame4.png"/>
</tile>
<tile id="12">
<image width="480" height="340" source="assembly_props/paint_booth.png"/>
<animation>
<frame tileid="12" duration="150"/>
<frame tileid="13" duration="150"/>
<frame tileid="14" duration="150"/>
</animation>
</tile>
<tile id="13">
<image width="480" height="340" source="assembly_props/paint_booth_frame2.png"/>
</tile>
<tile id="14">
<image width="480" height="340" source="assembly_props/paint_booth_frame3.png"/>
</tile>
<tile id="15">
<image width="640" height="380" source="assembly_props/classroom.png"/>
<animation>
<frame tileid="15" duration="500"/>
<frame tileid="16" duration="500"/>
</animation>
</tile>
<tile id="16">
<image width="640" height="380" source="assembly_props/classroom_frame2.png"/>
</tile>
<tile id="17">
<image width="160" height="220" source="assembly_props/hung_shell.png"/>
<animation>
<frame tileid="17" duration="220"/>
<frame tileid="18" duration="220"/>
<frame tileid="19" duration="220"/>
<frame tileid="20" duration="220"/>
</animation>
</tile>
<tile id="18">
<image width="160" height="220" source="assembly_props/hung_shell_frame2.png"/>
</tile>
<tile id="19">
<image width="160" height="220" source="assembly_props/hung_shell_frame3.png"/>
</tile>
<tile id="20">
<image width="160" height="220" source="assembly_props/hung_shell_frame4.png"/>
</tile>
<tile id="21">
<image width="480" height="200" source="assembly_props/shell_hooks.png"/>
</tile>
<tile id="22">
<image width="300" height="380" source="assembly_props/pendant_lamp.png"/>
</tile>
<tile id="23">
<image width="260" height="192" source="assembly_props/blueprint.png"/>
</tile>
<tile id="24">
<image width="128" height="180" source="assembly_props/wanted_poster.png"/>
</tile>
<tile id="25">
<image width="200" height="128" source="assembly_props/shell_bin.png"/>
</tile>
<tile id="26">
<image width="160" height="180" source="assembly_props/rotor_rack.png"/>
</tile>
<tile id="27">
<image width="180" height="168" source="assembly_props/lockers.png"/>
</tile>
<tile id="28">
<image width="280" height="340" source="assembly_props/lift_gate.png"/>
</tile>
<tile id="29">
<image width="560" height="560" source="assembly_props/winding_wheel.png"/>
</tile>
<tile id="30">
<image width="380" height="100" source="assembly_props/buried_tube.png"/>
</tile>
<tile id="31">
<image width="200" height="160" source="assembly_props/buried_gearbox.png"/>
</tile>
<tile id="32">
<image width="120" height="100" source="assembly_props/buried_vent.png"/>
</tile>
<tile id="33">
<image width="300" height="220" source="assembly_props/buried_windows.png"/>
</tile>
</tileset>
