<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hull" tilewidth="80" tileheight="80" tilecount="432" columns="16">
<image source="hull.png" width="1280" height="2160"/>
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
<tile id="67" type="slope_up"/>
<tile id="68" type="solid">
<properties>
<property name="under" value="slope_up"/>
</properties>
</tile>
<tile id="69" type="slope_down"/>
<tile id="70" type="solid">
<properties>
<property name="under" value="slope_down"/>
</properties>
</tile>
<tile id="71" type="slope_up_low"/>
<tile id="72" type="solid">
<properties>
<property name="under" value="slope_up_low"/>
</properties>
</tile>
<tile id="73" type="slope_up_high"/>
<tile id="74" type="solid">
<properties>
<property name="under" value="slope_up_high"/>
</properties>
</tile>
<tile id="75" type="slope_down_high"/>
<tile id="76" type="solid">
<properties>
<property name="under" value="slope_down_high"/>
</properties>
</tile>
<tile id="77" type="slope_down_low"/>
<tile id="78" type="solid">
<properties>
<property name="under" value="slope_down_low"/>
</properties>
</tile>
<tile id="79" type="oneway">
<properties>
<property name="style"/>
<property name="piece" value="single"/>
</properties>
</tile>
<tile id="80" type="oneway">
<properties>
<property name="style"/>
<property name="piece" value="left"/>
</properties>
</tile>
<tile id="81" type="oneway">
<properties>
<property name="style"/>
<property name="piece" value="right"/>
</properties>
</tile>
<tile id="82" type="oneway">
<properties>
<property name="style"/>
<property name="piece" value="middle"/>
</properties>
</tile>
<tile id="83" type="spikes"/>
<tile id="84" type="crate"/>
<tile id="85">
<properties>
<property name="decor" value="stanchion"/>
</properties>
</tile>
<tile id="86">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="87">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="88">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="89">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="90">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="91">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="92">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="93">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="94">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="95">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="96">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="97">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="98">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="99">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="100">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="101">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="102">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="103">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="104">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="105">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="106">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="107">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="108">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="109">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="110">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="111">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="112">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="113">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="114">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="115">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="116">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="117">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="118">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="119">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="120">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="121">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="122">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="123">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="124">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="125">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="126">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="127">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="128">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="129">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="130">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="131">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="132">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="133">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="134">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="135">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="136">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="137">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="138">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="139">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="140">
<properties>
<property name="decor" value="panelling"/>
</properties>
</tile>
<tile id="141">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="142">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="143">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="144">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="145">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="146">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="147">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="148">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="149">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="150">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="151">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="152">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="153">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="154">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="155">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="156">
<properties>
<property name="decor" value="stern_window"/>
</properties>
</tile>
<tile id="157" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="158" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="159" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="160" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="161" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="162" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="163" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="164" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="165" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="166" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="167" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="168" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="169" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="170" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="171" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="172" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="173" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="174" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="175" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="176" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="177" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="178" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="179" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="180" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="181" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="182" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="183" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="184" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="185" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="186" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="187" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="188" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="189" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="190" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="191" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="192" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="193" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="194" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="195" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="196" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="197" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="198" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="199" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="200" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="201" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="202" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="203" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="204" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="205" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="206" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="207" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="208" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="209" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="210" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="211" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="212" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="213" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="214" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="215" type="solid">
<properties>
<property name="style" value="magazine"/>
</properties>
</tile>
<tile id="216" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="217" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="218" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="219" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="220" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="221" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="222" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="223" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="224" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="225" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="226" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="227" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="228" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="229" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="230" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="231" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="232" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="233" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="234" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="235" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="236" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="237" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="238" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="239" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="240" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="241" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="242" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="243" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="244" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="245" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="246" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="247" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="248" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="249" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="250" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="251" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="252" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="253" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="254" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="255" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="256" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="257" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="258" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="259" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="260" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="261" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="262" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="263" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="264" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="265" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="266" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="267" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="268" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="269" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="270" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="271" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="272" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="273" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="274" type="solid">
<properties>
<property name="style" value="engine_room"/>
</properties>
</tile>
<tile id="275">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="276">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="277">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="278">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="279">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="280">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="281">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="282">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="283">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="284">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="285">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="286">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="287">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="288">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="289">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="290">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="291">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="292">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="293">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="294">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="295">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="296">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="297">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="298">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="299">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="300">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="301">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="302">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="303">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="304">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="305">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="306">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="307">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="308">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="309">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="310">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="311">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="312">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="313">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="314">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="315">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="316">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="317">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="318">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="319">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="320">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="321">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="322">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="323">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="324">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="325">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="326">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="327">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="328">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="329">
<properties>
<property name="decor" value="red_lining"/>
</properties>
</tile>
<tile id="330">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="331">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="332">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="333">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="334">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="335">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="336">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="337">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="338">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="339">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="340">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="341">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="342">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="343">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="344">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="345">
<properties>
<property name="decor" value="light_room"/>
</properties>
</tile>
<tile id="346">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="347">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="348">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="349">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="350">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="351">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="352">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="353">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="354">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="355">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="356">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="357">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="358">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="359">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="360">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="361">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="362">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="363">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="364">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="365">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="366">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="367">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="368">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="369">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="370">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="371">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="372">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="373">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="374">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="375">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="376">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="377">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="378">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="379">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="380">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="381">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="382">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="383">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="384">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="385">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="386">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="387">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="388">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="389">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="390">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="391">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="392">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="393">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="394">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="395">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="396">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="397">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="398">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="399">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="400">
<properties>
<property name="decor" value="boiler_plate"/>
</properties>
</tile>
<tile id="401">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<tile id="402">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<tile id="403">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<tile id="404">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<tile id="405">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<tile id="406">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<tile id="407">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<tile id="408">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<tile id="409">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<tile id="410">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<tile id="411">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<tile id="412">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<tile id="413">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<tile id="414">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<tile id="415">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<tile id="416">
<properties>
<property name="decor" value="engine_grille"/>
</properties>
</tile>
<wangsets>
<wangset name="Timber" type="mixed" tile="0">
<wangcolor name="timber" color="#c9b8a6" tile="0" probability="1"/>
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
<wangset name="Panelling" type="mixed" tile="86">
<wangcolor name="panelling" color="#c9b8a6" tile="86" probability="1"/>
<wangtile tileid="86" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="87" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="88" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="89" wangid="1,0,1,0,0,0,0,0"/>
<wangtile tileid="90" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="91" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="92" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="93" wangid="0,0,1,0,1,0,0,0"/>
<wangtile tileid="94" wangid="1,0,1,0,1,0,0,0"/>
<wangtile tileid="95" wangid="1,1,1,0,1,0,0,0"/>
<wangtile tileid="96" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="97" wangid="1,0,1,1,1,0,0,0"/>
<wangtile tileid="98" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="99" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="100" wangid="1,0,0,0,0,0,1,0"/>
<wangtile tileid="101" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="102" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="103" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="104" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="105" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="106" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="107" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="108" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="109" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="110" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="111" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="112" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="113" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="114" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="115" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="116" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="117" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="118" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="119" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="120" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="121" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="122" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="123" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="124" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="125" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="126" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="127" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="128" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="129" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="130" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="131" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="132" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="133" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="134" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="135" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="136" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="137" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="138" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="139" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="140" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Stern_Window" type="mixed" tile="141">
<wangcolor name="stern_window" color="#c9b8a6" tile="141" probability="1"/>
<wangtile tileid="141" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="142" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="143" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="144" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="145" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="146" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="147" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="148" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="149" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="150" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="151" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="152" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="153" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="154" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="155" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="156" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Magazine" type="mixed" tile="157">
<wangcolor name="magazine" color="#c9b8a6" tile="157" probability="1"/>
<wangtile tileid="157" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="158" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="159" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="160" wangid="1,0,1,0,0,0,0,0"/>
<wangtile tileid="161" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="162" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="163" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="164" wangid="0,0,1,0,1,0,0,0"/>
<wangtile tileid="165" wangid="1,0,1,0,1,0,0,0"/>
<wangtile tileid="166" wangid="1,1,1,0,1,0,0,0"/>
<wangtile tileid="167" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="168" wangid="1,0,1,1,1,0,0,0"/>
<wangtile tileid="169" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="170" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="171" wangid="1,0,0,0,0,0,1,0"/>
<wangtile tileid="172" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="173" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="174" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="175" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="176" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="177" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="178" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="179" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="180" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="181" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="182" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="183" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="184" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="185" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="186" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="187" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="188" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="189" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="190" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="191" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="192" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="193" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="194" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="195" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="196" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="197" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="198" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="199" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="200" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="201" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="202" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="203" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="204" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="205" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="206" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="207" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="208" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="209" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="210" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="211" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="212" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="213" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="214" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="215" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Engine_Room" type="mixed" tile="216">
<wangcolor name="engine_room" color="#c9b8a6" tile="216" probability="1"/>
<wangtile tileid="216" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="217" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="218" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="219" wangid="1,0,1,0,0,0,0,0"/>
<wangtile tileid="220" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="221" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="222" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="223" wangid="0,0,1,0,1,0,0,0"/>
<wangtile tileid="224" wangid="1,0,1,0,1,0,0,0"/>
<wangtile tileid="225" wangid="1,1,1,0,1,0,0,0"/>
<wangtile tileid="226" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="227" wangid="1,0,1,1,1,0,0,0"/>
<wangtile tileid="228" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="229" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="230" wangid="1,0,0,0,0,0,1,0"/>
<wangtile tileid="231" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="232" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="233" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="234" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="235" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="236" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="237" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="238" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="239" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="240" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="241" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="242" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="243" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="244" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="245" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="246" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="247" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="248" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="249" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="250" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="251" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="252" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="253" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="254" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="255" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="256" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="257" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="258" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="259" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="260" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="261" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="262" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="263" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="264" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="265" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="266" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="267" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="268" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="269" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="270" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="271" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="272" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="273" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="274" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Red_Lining" type="mixed" tile="275">
<wangcolor name="red_lining" color="#c9b8a6" tile="275" probability="1"/>
<wangtile tileid="275" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="276" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="277" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="278" wangid="1,0,1,0,0,0,0,0"/>
<wangtile tileid="279" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="280" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="281" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="282" wangid="0,0,1,0,1,0,0,0"/>
<wangtile tileid="283" wangid="1,0,1,0,1,0,0,0"/>
<wangtile tileid="284" wangid="1,1,1,0,1,0,0,0"/>
<wangtile tileid="285" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="286" wangid="1,0,1,1,1,0,0,0"/>
<wangtile tileid="287" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="288" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="289" wangid="1,0,0,0,0,0,1,0"/>
<wangtile tileid="290" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="291" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="292" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="293" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="294" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="295" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="296" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="297" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="298" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="299" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="300" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="301" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="302" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="303" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="304" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="305" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="306" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="307" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="308" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="309" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="310" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="311" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="312" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="313" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="314" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="315" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="316" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="317" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="318" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="319" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="320" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="321" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="322" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="323" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="324" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="325" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="326" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="327" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="328" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="329" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Light_Room" type="mixed" tile="330">
<wangcolor name="light_room" color="#c9b8a6" tile="330" probability="1"/>
<wangtile tileid="330" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="331" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="332" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="333" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="334" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="335" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="336" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="337" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="338" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="339" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="340" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="341" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="342" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="343" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="344" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="345" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Boiler_Plate" type="mixed" tile="346">
<wangcolor name="boiler_plate" color="#c9b8a6" tile="346" probability="1"/>
<wangtile tileid="346" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="347" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="348" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="349" wangid="1,0,1,0,0,0,0,0"/>
<wangtile tileid="350" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="351" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="352" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="353" wangid="0,0,1,0,1,0,0,0"/>
<wangtile tileid="354" wangid="1,0,1,0,1,0,0,0"/>
<wangtile tileid="355" wangid="1,1,1,0,1,0,0,0"/>
<wangtile tileid="356" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="357" wangid="1,0,1,1,1,0,0,0"/>
<wangtile tileid="358" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="359" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="360" wangid="1,0,0,0,0,0,1,0"/>
<wangtile tileid="361" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="362" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="363" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="364" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="365" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="366" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="367" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="368" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="369" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="370" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="371" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="372" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="373" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="374" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="375" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="376" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="377" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="378" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="379" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="380" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="381" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="382" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="383" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="384" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="385" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="386" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="387" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="388" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="389" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="390" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="391" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="392" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="393" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="394" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="395" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="396" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="397" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="398" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="399" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="400" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Engine_Grille" type="mixed" tile="401">
<wangcolor name="engine_grille" color="#c9b8a6" tile="401" probability="1"/>
<wangtile tileid="401" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="402" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="403" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="404" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="405" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="406" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="407" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="408" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="409" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="410" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="411" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="412" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="413" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="414" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="415" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="416" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
</wangsets>
</tileset>
