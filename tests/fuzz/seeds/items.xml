<ItemDB>
  <Item SlotNumber="1" Name="HP" Count="14" MaxCount="99"/>
</ItemDB>
