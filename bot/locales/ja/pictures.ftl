### Pictures from an image model.

picture-refused = 画像サービスが{ $name }の絵を断りました。その絵なしで物語を続けます。
picture-failed = 画像サービスから{ $name }の絵が届きませんでした。物語は続き、あとでもう一度頼みます。
picture-capped = このサーバーの今日の絵は上限に達しました。物語は続き、絵はUTCの午前0時以降に再開します。
images-incomplete = 絵の設定が足りません。{ $name } も設定するか、ほかの画像設定を削除してください。
option-pictures-cap = サーバー全体で1日に作る絵の上限。0で無効
usage-pictures = 今日の絵：{ $made }／{ $cap }
config-pictures = 1日の絵の上限：{ $cap }
privacy-pictures = 場所とキャラクター（あなたのものを含む）の公開の説明文は画像サービス（{ $provider }）に送られ、できた絵はセッションとともに保存されます。
