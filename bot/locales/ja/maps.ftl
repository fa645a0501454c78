### Maps, and their alt text.

command-map = 知っている場所と、みんなの居場所を地図で見る
map-title = 既知の世界
map-part = { $known }か所のうち{ $shown }か所
map-alt = 地図。{ $known }か所のうち{ $shown }か所を表示。
map-who = { $place }にいる者：{ $who }。
map-ways = { $place }から行ける場所：{ $ways }。
map-way = { $place }まで{ $time }
map-others = その先：{ $places }。
map-unvisited = { $place }（未訪問）
map-empty = 物語がまだ最初の場所に着いていないため、地図はありません。
cli-map = セッションの地図を描きます。
cli-map-as = このキャラクターが知っている場所を描きます。
cli-map-to = 書き出す画像。既定は map.jpg です。
map-not-jpeg = 地図はJPEGです。{ $path } の拡張子を .jpg にしてください。
map-unwritable = 地図を { $path } に書き込めませんでした：{ $cause }
button-map = 🗺️ 地図
command-config-maps = 新しい場所に着いたときに地図を投稿するかどうかを決める
config-maps = 新しい場所での地図の投稿：{ $maps }
