### Maps, and their alt text.

command-map = See the places that you know, and where everyone is
map-title = The known world
map-part = { $shown } of { $known } places
map-alt = A map. Places shown: { $shown } of { $known }.
map-who = At { $place }: { $who }.
map-ways = From { $place } you can reach: { $ways }.
map-way = { $place } in { $time }
map-others = Further off: { $places }.
map-unvisited = { $place } (not yet visited)
map-empty = There is no map yet, because the story has not reached its first place.
cli-map = Draw a session's map.
cli-map-as = Draw what this character knows.
cli-map-to = The picture to write. The default is map.jpg.
map-not-jpeg = The map is a JPEG, so { $path } has to end in .jpg.
map-unwritable = The map could not be written to { $path }: { $cause }
button-map = 🗺️ Map
command-config-maps = Choose whether the map is posted when the party reaches somewhere new
config-maps = The map on reaching somewhere new: { $maps }
