<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="assembly" tilewidth="80" tileheight="80" tilecount="176" columns="16">
<image source="assembly.png" width="1280" height="880"/>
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
<tile id="79">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="80">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="81">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="82">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="83">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="84">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="85">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="86">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="87">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="88">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="89">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="90">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="91">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="92">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="93">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="94">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="95">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="96">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="97">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="98">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="99">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="100">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="101">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="102">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="103">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="104">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="105">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="106">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="107">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="108">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="109">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="110">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="111">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="112">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="113">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="114">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="115">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="116">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="117">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="118">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="119">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="120">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="121">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="122">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="123">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="124">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="125">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="126">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="127">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="128">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="129">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="130">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="131">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="132">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="133">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="134">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="135">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="136">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="137">
<properties>
<property name="decor" value="painted_wall"/>
</properties>
</tile>
<tile id="138">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="139">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="140">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="141">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="142">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="143">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="144">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="145">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="146">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="147">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="148">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="149">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="150">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="151">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="152">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="153">
<properties>
<property name="decor" value="shop_glazing"/>
</properties>
</tile>
<tile id="154" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<tile id="155" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<tile id="156" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<tile id="157" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<tile id="158" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<tile id="159" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<tile id="160" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<tile id="161" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<tile id="162" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<tile id="163" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<tile id="164" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<tile id="165" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<tile id="166" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<tile id="167" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<tile id="168" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<tile id="169" type="solid">
<properties>
<property name="style" value="bulkhead"/>
</properties>
</tile>
<wangsets>
<wangset name="Enamel" type="mixed" tile="0">
<wangcolor name="enamel" color="#c9b8a6" tile="0" probability="1"/>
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
<wangset name="Painted_Wall" type="mixed" tile="79">
<wangcolor name="painted_wall" color="#c9b8a6" tile="79" probability="1"/>
<wangtile tileid="79" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="80" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="81" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="82" wangid="1,0,1,0,0,0,0,0"/>
<wangtile tileid="83" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="84" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="85" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="86" wangid="0,0,1,0,1,0,0,0"/>
<wangtile tileid="87" wangid="1,0,1,0,1,0,0,0"/>
<wangtile tileid="88" wangid="1,1,1,0,1,0,0,0"/>
<wangtile tileid="89" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="90" wangid="1,0,1,1,1,0,0,0"/>
<wangtile tileid="91" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="92" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="93" wangid="1,0,0,0,0,0,1,0"/>
<wangtile tileid="94" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="95" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="96" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="97" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="98" wangid="1,0,1,0,0,0,1,0"/>
<wangtile tileid="99" wangid="1,1,1,0,0,0,1,0"/>
<wangtile tileid="100" wangid="0,0,0,0,1,0,1,0"/>
<wangtile tileid="101" wangid="1,0,0,0,1,0,1,0"/>
<wangtile tileid="102" wangid="0,0,1,0,1,0,1,0"/>
<wangtile tileid="103" wangid="1,0,1,0,1,0,1,0"/>
<wangtile tileid="104" wangid="1,1,1,0,1,0,1,0"/>
<wangtile tileid="105" wangid="0,0,1,1,1,0,1,0"/>
<wangtile tileid="106" wangid="1,0,1,1,1,0,1,0"/>
<wangtile tileid="107" wangid="1,1,1,1,1,0,1,0"/>
<wangtile tileid="108" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="109" wangid="1,0,0,0,1,1,1,0"/>
<wangtile tileid="110" wangid="0,0,1,0,1,1,1,0"/>
<wangtile tileid="111" wangid="1,0,1,0,1,1,1,0"/>
<wangtile tileid="112" wangid="1,1,1,0,1,1,1,0"/>
<wangtile tileid="113" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="114" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="115" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="116" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="117" wangid="1,0,1,1,1,1,1,0"/>
<wangtile tileid="118" wangid="1,1,1,1,1,1,1,0"/>
<wangtile tileid="119" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="120" wangid="1,0,1,0,0,0,1,1"/>
<wangtile tileid="121" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="122" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="123" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="124" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="125" wangid="1,0,0,0,1,0,1,1"/>
<wangtile tileid="126" wangid="1,0,1,0,1,0,1,1"/>
<wangtile tileid="127" wangid="1,1,1,0,1,0,1,1"/>
<wangtile tileid="128" wangid="1,0,1,1,1,0,1,1"/>
<wangtile tileid="129" wangid="1,1,1,1,1,0,1,1"/>
<wangtile tileid="130" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="131" wangid="1,0,1,0,1,1,1,1"/>
<wangtile tileid="132" wangid="1,1,1,0,1,1,1,1"/>
<wangtile tileid="133" wangid="1,0,1,1,1,1,1,1"/>
<wangtile tileid="134" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="135" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="136" wangid="1,1,1,1,1,1,1,1"/>
<wangtile tileid="137" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Shop_Glazing" type="mixed" tile="138">
<wangcolor name="shop_glazing" color="#c9b8a6" tile="138" probability="1"/>
<wangtile tileid="138" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="139" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="140" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="141" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="142" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="143" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="144" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="145" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="146" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="147" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="148" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="149" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="150" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="151" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="152" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="153" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
<wangset name="Bulkhead" type="mixed" tile="154">
<wangcolor name="bulkhead" color="#c9b8a6" tile="154" probability="1"/>
<wangtile tileid="154" wangid="0,0,0,0,0,0,0,0"/>
<wangtile tileid="155" wangid="1,0,0,0,0,0,0,0"/>
<wangtile tileid="156" wangid="0,0,1,0,0,0,0,0"/>
<wangtile tileid="157" wangid="1,1,1,0,0,0,0,0"/>
<wangtile tileid="158" wangid="0,0,0,0,1,0,0,0"/>
<wangtile tileid="159" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="160" wangid="0,0,1,1,1,0,0,0"/>
<wangtile tileid="161" wangid="1,1,1,1,1,0,0,0"/>
<wangtile tileid="162" wangid="0,0,0,0,0,0,1,0"/>
<wangtile tileid="163" wangid="0,0,1,0,0,0,1,0"/>
<wangtile tileid="164" wangid="0,0,0,0,1,1,1,0"/>
<wangtile tileid="165" wangid="0,0,1,1,1,1,1,0"/>
<wangtile tileid="166" wangid="1,0,0,0,0,0,1,1"/>
<wangtile tileid="167" wangid="1,1,1,0,0,0,1,1"/>
<wangtile tileid="168" wangid="1,0,0,0,1,1,1,1"/>
<wangtile tileid="169" wangid="1,1,1,1,1,1,1,1"/>
</wangset>
</wangsets>
</tileset>
