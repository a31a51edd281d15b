<?xml version="1.0" encoding="UTF-8"?>
<!-- Click to focus, and no shortcuts: Openbox's own ones misfire after a change of layout. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><animateIconify>no</animateIconify></theme>
  <keyboard/>
  <mouse>
    <context name="Client">
      <mousebind button="Left" action="Press"><action name="Focus"/></mousebind>
      <mousebind button="Right" action="Press"><action name="Focus"/></mousebind>
    </context>
  </mouse>
</openbox_config>
