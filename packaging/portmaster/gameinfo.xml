<?xml version="1.0" encoding="utf-8"?>
<gameList>
  <game>
    <path>./Outlane.sh</path>
    <name>Outlane</name>
    <desc>Pinball with original tables, from a machine of 1980 to ramps, multiball and pixel art. Nudge and plunge with the sticks or the buttons, and write tables of your own as one text file.</desc>
    <developer>The Outlane contributors</developer>
    <publisher>The Outlane contributors</publisher>
    <genre>Pinball</genre>
    <image>./outlane/screenshot.png</image>
  </game>
</gameList>
