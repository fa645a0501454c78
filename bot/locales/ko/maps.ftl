### Maps, and their alt text.

command-map = 알고 있는 장소와 모두의 위치를 지도로 봅니다
map-title = 알려진 세계
map-part = { $known }곳 중 { $shown }곳
map-alt = 지도. { $known }곳 중 { $shown }곳을 표시합니다.
map-who = { $place }에 있는 사람: { $who }.
map-ways = { $place }에서 갈 수 있는 곳: { $ways }.
map-way = { $place }까지 { $time }
map-others = 그 밖의 장소: { $places }.
map-unvisited = { $place }(미방문)
map-empty = 이야기가 아직 첫 장소에 이르지 않아 지도가 없습니다.
cli-map = 세션의 지도를 그립니다.
cli-map-as = 이 캐릭터가 아는 곳을 그립니다.
cli-map-to = 저장할 그림. 기본값은 map.jpg입니다.
map-not-jpeg = 지도는 JPEG입니다. { $path }의 확장자를 .jpg로 해 주세요.
map-unwritable = 지도를 { $path }에 쓰지 못했습니다: { $cause }
button-map = 🗺️ 지도
command-config-maps = 새 장소에 도착했을 때 지도를 올릴지 정합니다
config-maps = 새 장소에서 지도 게시: { $maps }
