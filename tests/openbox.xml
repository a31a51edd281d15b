<?xml version="1.0" encoding="UTF-8"?>
<!-- No bindings. Openbox's shortcuts misfire after a change of layout, and while it looks at a
     click the X server holds the pointer back, so a key sent just after could arrive first. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><animateIconify>no</animateIconify></theme>
  <keyboard/>
  <mouse/>
</openbox_config>
