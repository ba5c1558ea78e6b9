<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="first_mills" tilewidth="80" tileheight="80" tilecount="208" columns="16">
<image source="first_mills.png" width="1280" height="1040"/>
<tile id="0" type="solid"/>
<tile id="1" type="solid"/>
<tile id="2" type="solid"/>
<tile id="3" type="solid"/>
<tile id="4" type="solid"/>
<tile id="5" type="solid"/>
<tile id="6" type="solid"/>
<tile id="7" type="solid"/>
<tile id="8" type="solid"/>
<tile id="9" type="solid"/>
<tile id="10" type="solid"/>
<tile id="11" type="solid"/>
<tile id="12" type="solid"/>
<tile id="13" type="solid"/>
<tile id="14" type="solid"/>
<tile id="15" type="solid"/>
<tile id="16" type="solid"/>
<tile id="17" type="solid"/>
<tile id="18" type="solid"/>
<tile id="19" type="solid"/>
<tile id="20" type="solid"/>
<tile id="21" type="solid"/>
<tile id="22" type="solid"/>
<tile id="23" type="solid"/>
<tile id="24" type="solid"/>
<tile id="25" type="solid"/>
<tile id="26" type="solid"/>
<tile id="27" type="solid"/>
<tile id="28" type="solid"/>
<tile id="29" type="solid"/>
<tile id="30" type="solid"/>
<tile id="31" type="solid"/>
<tile id="32" type="solid"/>
<tile id="33" type="solid"/>
<tile id="34" type="solid"/>
<tile id="35" type="solid"/>
<tile id="36" type="solid"/>
<tile id="37" type="solid"/>
<tile id="38" type="solid"/>
<tile id="39" type="solid"/>
<tile id="40" type="solid"/>
<tile id="41" type="solid"/>
<tile id="42" type="solid"/>
<tile id="43" type="solid"/>
<tile id="44" type="solid"/>
<tile id="45" type="solid"/>
<tile id="46" type="solid"/>
<tile id="47" type="solid"/>
<tile id="48" type="solid"/>
<tile id="49" type="solid"/>
<tile id="50" type="solid"/>
<tile id="51" type="solid"/>
<tile id="52" type="solid"/>
<tile id="53" type="solid"/>
<tile id="54" type="solid"/>
<tile id="55" type="solid"/>
<tile id="56" type="solid"/>
<tile id="57" type="solid"/>
<tile id="58" type="solid"/>
<tile id="59" type="solid"/>
<tile id="60" type="solid"/>
<tile id="61" type="solid"/>
<tile id="62" type="solid"/>
<tile id="63" type="solid"/>
<tile id="64" type="solid"/>
<tile id="65" type="solid"/>
<tile id="66" type="solid"/>
<tile id="67" type="solid"/>
<tile id="68" type="solid"/>
<tile id="69" type="solid"/>
<tile id="70" type="solid"/>
<tile id="71" type="solid"/>
<tile id="72" type="solid"/>
<tile id="73" type="solid"/>
<tile id="74" type="solid"/>
<tile id="75" type="solid"/>
<tile id="76" type="solid"/>
<tile id="77" type="solid"/>
<tile id="78" type="solid"/>
<tile id="79" type="solid"/>
<tile id="80" type="solid"/>
<tile id="81" type="solid"/>
<tile id="82" type="solid"/>
<tile id="83" type="solid"/>
<tile id="84" type="solid"/>
<tile id="85" type="solid"/>
<tile id="86" type="solid"/>
<tile id="87" type="solid"/>
<tile id="88" type="solid"/>
<tile id="89" type="solid"/>
<tile id="90" type="solid"/>
<tile id="91" type="solid"/>
<tile id="92" type="solid"/>
<tile id="93" type="solid"/>
<tile id="94" type="solid"/>
<tile id="95" type="solid"/>
<tile id="96" type="solid"/>
<tile id="97" type="solid"/>
<tile id="98" type="solid"/>
<tile id="99" type="solid"/>
<tile id="100" type="solid"/>
<tile id="101" type="solid"/>
<tile id="102" type="solid"/>
<tile id="103" type="solid"/>
<tile id="104" type="solid"/>
<tile id="105" type="solid"/>
<tile id="106" type="solid"/>
<tile id="107" type="solid"/>
<tile id="108" type="solid"/>
<tile id="109" type="solid"/>
<tile id="110" type="solid"/>
<tile id="111" type="solid"/>
<tile id="112" type="solid"/>
<tile id="113" type="solid"/>
<tile id="114" type="solid"/>
<tile id="115" type="solid"/>
<tile id="116" type="solid"/>
<tile id="117" type="solid"/>
<tile id="118" type="slope_up"/>
<tile id="119" type="solid">
<properties>
<property name="under" value="slope_up"/>
</properties>
</tile>
<tile id="120" type="slope_down"/>
<tile id="121" type="solid">
<properties>
<property name="under" value="slope_down"/>
</properties>
</tile>
<tile id="122" type="slope_up_low"/>
<tile id="123" type="solid">
<properties>
<property name="under" value="slope_up_low"/>
</properties>
</tile>
<tile id="124" type="slope_up_high"/>
<tile id="125" type="solid">
<properties>
<property name="under" value="slope_up_high"/>
</properties>
</tile>
<tile id="126" type="slope_down_high"/>
<tile id="127" type="solid">
<properties>
<property name="under" value="slope_down_high"/>
</properties>
</tile>
<tile id="128" type="slope_down_low"/>
<tile id="129" type="solid">
<properties>
<property name="under" value="slope_down_low"/>
</properties>
</tile>
<tile id="130" type="oneway">
<properties>
<property name="style"/>
<property name="piece" value="single"/>
</properties>
</tile>
<tile id="131" type="oneway">
<properties>
<property name="style"/>
<property name="piece" value="left"/>
</properties>
</tile>
<tile id="132" type="oneway">
<properties>
<property name="style"/>
<property name="piece" value="right"/>
</properties>
</tile>
<tile id="133" type="oneway">
<properties>
<property name="style"/>
<property name="piece" value="middle"/>
</properties>
</tile>
<tile id="134" type="spikes"/>
<tile id="135" type="crate"/>
<tile id="136" type="crumble"/>
<tile id="137">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="138">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="139">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="140">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="141">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="142">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="143">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="144">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="145">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="146">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="147">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="148">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="149">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="150">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="151">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="152">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="153">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="154">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="155">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="156">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="157">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="158">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="159">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="160">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="161">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="162">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="163">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="164">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="165">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="166">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="167">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="168">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="169">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="170">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="171">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="172">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="173">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="174">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="175">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="176">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="177">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="178">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="179">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="180">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="181">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="182">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="183">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="184">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="185">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="186">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="187">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="188">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="189">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="190">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="191">
<properties>
<property name="decor" value="loft_wall"/>
</properties>
</tile>
<tile id="192">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<tile id="193">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<tile id="194">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<tile id="195">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<tile id="196">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<tile id="197">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<tile id="198">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<tile id="199">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<tile id="200">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<tile id="201">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<tile id="202">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<tile id="203">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<tile id="204">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<tile id="205">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<tile id="206">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<tile id="207">
<properties>
<property name="decor" value="loft_window"/>
</properties>
</tile>
<wangsets>
<wangset name="Slate" type="mixed" tile="0">
<wangcolor name="slate" color="#c9b8a6" tile="0" probability="1"/>
<wangtile tileid="0" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
<wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
<wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
<wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
<wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
<wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
<wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="16" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="17" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="18" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="19" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="20" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="21" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="22" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="23" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="24" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="25" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="26" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="27" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="28" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="29" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="30" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="31" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="32" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="33" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="34" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="35" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="36" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="37" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="38" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="39" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="40" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="41" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="42" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="43" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="44" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="45" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="46" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="47" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="48" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="49" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="50" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="51" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="52" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="53" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="54" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="55" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="56" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="57" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="58" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="59" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="60" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="61" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="62" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="63" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="64" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="65" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="66" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Old_Timber" type="mixed" tile="67">
<wangcolor name="old_timber" color="#c9b8a6" tile="67" probability="1"/>
<wangtile tileid="67" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="68" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="69" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="70" wangid="1,0,1,0,0,0,0,0"/>
<wangtile tileid="71" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="72" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="73" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="74" wangid="0,0,1,0,1,0,0,0"/>
<wangtile tileid="75" wangid="1,0,1,0,1,0,0,0"/>
<wangtile tileid="76" wangid="1,1,1,0,1,0,0,0"/>
<wangtile tileid="77" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="78" wangid="1,0,1,1,1,0,0,0"/>
<wangtile tileid="79" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="80" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="81" wangid="1,0,0,0,0,0,1,0"/>
<wangtile tileid="82" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="83" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="84" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="85" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="86" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="87" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="88" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="89" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="90" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="91" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="92" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="93" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="94" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="95" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="96" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="97" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="98" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="99" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="100" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="101" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="102" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="103" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="104" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="105" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="106" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="107" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="108" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="109" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="110" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="111" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="112" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="113" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="114" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="115" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="116" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="117" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Loft_Wall" type="mixed" tile="137">
<wangcolor name="loft_wall" color="#c9b8a6" tile="137" probability="1"/>
<wangtile tileid="137" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="138" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="139" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="140" wangid="1,0,1,0,0,0,0,0"/>
<wangtile tileid="141" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="142" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="143" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="144" wangid="0,0,1,0,1,0,0,0"/>
<wangtile tileid="145" wangid="1,0,1,0,1,0,0,0"/>
<wangtile tileid="146" wangid="1,1,1,0,1,0,0,0"/>
<wangtile tileid="147" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="148" wangid="1,0,1,1,1,0,0,0"/>
<wangtile tileid="149" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="150" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="151" wangid="1,0,0,0,0,0,1,0"/>
<wangtile tileid="152" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="153" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="154" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="155" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="156" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="157" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="158" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="159" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="160" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="161" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="162" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="163" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="164" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="165" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="166" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="167" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="168" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="169" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="170" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="171" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="172" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="173" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="174" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="175" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="176" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="177" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="178" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="179" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="180" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="181" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="182" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="183" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="184" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="185" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="186" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="187" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="188" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="189" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="190" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="191" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Loft_Window" type="mixed" tile="192">
<wangcolor name="loft_window" color="#c9b8a6" tile="192" probability="1"/>
<wangtile tileid="192" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="193" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="194" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="195" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="196" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="197" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="198" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="199" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="200" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="201" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="202" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="203" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="204" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="205" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="206" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="207" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
</wangsets>
</tileset>
