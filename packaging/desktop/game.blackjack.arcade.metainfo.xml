<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.blackjack.arcade</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Blackjack</name>
  <summary>Arcade card game for one to four players</summary>
  <summary xml:lang="de">Arcade-Kartenspiel für eine bis vier Personen</summary>
  <summary xml:lang="es">Juego de cartas arcade para uno a cuatro jugadores</summary>
  <description>
    <p>
      Play Blackjack at casino tables and in house games, alone or with friends, beside a coach
      that computes the exact odds of every move. It uses play money only.
    </p>
    <ul>
      <li>An Arcade Run, in which you build a deck and a set of charms that bend the game</li>
      <li>Party matches against friends and rivals</li>
      <li>Strategy charts, practice and your own house rules</li>
      <li>English, Spanish and German, which it can also read aloud</li>
    </ul>
  </description>
  <launchable type="desktop-id">game.blackjack.arcade.desktop</launchable>
  <provides>
    <binary>blackjack</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
