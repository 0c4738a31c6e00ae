icons = [
  'add',
  'advice',
  'back',
  'brush',
  'calendar',
  'cave',
  'check',
  'close',
  'copy',
  'cut',
  'delete',
  'dice',
  'down',
  'earlier',
  'edit',
  'fault',
  'fill',
  'flag',
  'flip-horizontal',
  'flip-vertical',
  'fog',
  'hint',
  'later',
  'levels',
  'line',
  'locate',
  'lock',
  'map',
  'menu',
  'more',
  'needle',
  'next',
  'panel',
  'paste',
  'pick',
  'play',
  'reach',
  'rectangle',
  'redo',
  'resize',
  'restart',
  'rotate',
  'search',
  'select',
  'share',
  'solution',
  'sound',
  'spark',
  'star',
  'star-outline',
  'take-back',
  'trace-back',
  'trash',
  'undo',
  'up',
  'warning',
  'zoom-fit',
  'zoom-in',
  'zoom-out',
]

# As PNG, the icons spare the program the SVG library, which is a fifth of its start-up. 96 pixels
# divide evenly down to every size that is shown.
encode_icon = find_program('gtk4-encode-symbolic-svg')
icon_files = []
icon_list = ''
foreach icon : icons
  name = 'mc-@0@-symbolic'.format(icon)
  icon_files += custom_target(
    input: name + '.svg',
    output: name + '.symbolic.png',
    command: [encode_icon, '--output', '@OUTDIR@', '@INPUT@', '96x96'],
  )
  icon_list += '<file>@0@.symbolic.png</file>'.format(name)
endforeach

ui_resources += gnome.compile_resources('mc-icon-resources',
  configure_file(
    input: 'icons.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'FILES': icon_list},
  ),
  dependencies: icon_files,
  c_name: 'mc_icons',
)
