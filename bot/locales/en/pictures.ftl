### Pictures from an image model.

picture-refused = The image service would not draw { $name }. The story goes on without that picture.
picture-failed = The image service did not give a picture of { $name }. The story goes on, and it is asked again later.
picture-capped = This server has had its pictures for today. The story goes on, and they come back after midnight UTC.
images-incomplete = Pictures are only half set up. Set { $name } too, or remove the other image settings.
option-pictures-cap = The most pictures a day for the whole server. 0 turns them off
usage-pictures = Pictures today: { $made } of { $cap }
config-pictures = Pictures a day: { $cap }
privacy-pictures = The public descriptions of places and characters, yours included, are sent to an image service ({ $provider }), and its pictures are kept with the session.
