icons_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data(app_id + '.svg', install_dir: icons_dir / 'scalable' / 'apps')
install_data(app_id + '-symbolic.svg', install_dir: icons_dir / 'symbolic' / 'apps')
gnome.post_install(gtk_update_icon_cache: true)
