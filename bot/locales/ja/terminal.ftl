### The command line.

cli-tablekeep = AIのGMとAIのプレイヤーで遊ぶテーブルトークRPG。
cli-verbose = 再試行と、ガードが削った文をログに出す。
cli-serve = Discordボットを起動する。
cli-play = ターミナルでセッションを遊ぶ。CAMPAIGN は同梱キャンペーンのID、またはキャンペーンかシナリオのパス。
cli-premise = 一文のあらすじから新しい物語を作る。
cli-language = 遊ぶ言語（省略時はキャンペーンかあらすじの言語）。
cli-rounds = ラウンド数の上限。
cli-seed = ダイスの出目を固定する。
cli-as = このキャラクターを担当し、標準入力から一行ずつ行動を読む。
cli-pace = 投稿の間隔の秒数（省略時は長さに応じる）。0 なら待たない。
cli-resume = 保存されたセッションを再開する（省略時は最新）。
cli-jsonl = 各イベントをJSONで一行ずつ出力する。
cli-export = セッションの公開イベントを出力する（省略時は最新）。
cli-format = 出力形式。

terminal-help = 試みることを入力してください。/say、/ask、/secret、/luck、/push、/pass、/confess、/sheet、/levelup、/journal、/wrap、/leave も使えます。
terminal-saved = セッションを保存しました。「tablekeep play --resume { $id }」で再開できます。

embedded-chosen = モデルが未設定のため、内蔵のGranite 3.3 2Bを使います。日本語はお試し程度の品質です。本格的に遊ぶには OPENAI_API_KEY を設定してください。
embedded-fetching = { $model } を { $folder } に取得します{ $size ->
    [default] （ダウンロードは最大5 GB、保存は1.5 GB）
   *[other] {""}
}。初回だけの処理で、中断しても安全です。
embedded-converting = モデルを準備中
cli-campaign = キャンペーンの作成、検査、取り込み。
cli-campaign-list = 同梱のキャンペーンを一覧します。
cli-campaign-check = キャンペーンの問題をすべて報告し、シミュレーションします。
cli-check-json = 読み取った内容を出力し、シミュレーションを省きます。
cli-campaign-schema = キャンペーンファイルのJSON Schemaを出力します。
cli-campaign-new = PREMISE からキャンペーン全体の下書きを作ります。
cli-campaign-import = シナリオ、キャラクター、ロアブック、設定資料を読み込みます。
cli-into = このキャンペーンの写しに追加します。
cli-output = キャンペーンの保存先（.yaml、.zip、フォルダ）。
cli-import-json = 読み込んだ内容をJSONで出力します。
cli-shape = 筋立ての形を固定します。
cli-review-draft = 終了前に再生成や編集を行います（端末では既定）。
embedded-loading = モデルを読み込んでいます…
terminal-thinking = { $name }が考えています…
terminal-seconds = { $seconds }秒
