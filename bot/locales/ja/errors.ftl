### Each names the cause and the fix.

unexpected = Tablekeepの内部で問題が起きました。データは失われていません。もう一度試し、続く場合は運用ログを添えて報告してください。
usage = { $why } オプションは --help で確認できます。

setting-invalid = { $name } に「{ $value }」は使えません（{ $why }）。
env-file-unreadable = { $path } を読めません（{ $cause }）。UTF-8で保存してください。
token-missing = DISCORD_TOKEN が未設定です。Discord Developer Portalのボットのトークンを .env か環境変数に設定してください。
token-refused = Discordが DISCORD_TOKEN を拒否しました。Developer PortalのBotページでトークンを再発行して設定してください。
discord-unreachable = Discordに接続できません（{ $cause }）。ネットワークを確認して起動し直してください。

embedded-unknown = TABLEKEEP_LOCAL_MODEL の「{ $model }」は、ファイルでも owner/name 形式のリポジトリでもありません。
embedded-unfetchable = モデル { $model } を取得できません（{ $cause }）。名前、ネットワーク、空き容量を確認するか、OPENAI_API_KEY を設定してください。
embedded-unconvertible = { $model } にはGGUFファイルがなく、変換もできません。TABLEKEEP_LOCAL_MODEL にGGUFファイルか、それを含むリポジトリを指定してください。
embedded-needs-openmp = 内蔵モデルに必要なOpenMPライブラリがありません（{ $cause }）。libgomp1（Debian、Ubuntu）か libgomp（Fedora）をインストールするか、OPENAI_API_KEY を設定してエンドポイントを使ってください。
embedded-runtime-broken = 内蔵モデルの実行環境 xllamacpp をこのマシンで読み込めません（{ $cause }）。足りないものをインストールするか、OPENAI_API_KEY を設定してエンドポイントを使ってください。
embedded-wont-start = 内蔵モデル { $model } を起動できません。GGUFファイルが壊れていないか、メモリが約4 GB空いているか確認してください。詳細は { $log } にあります。

campaign-unknown = 「{ $name }」というキャンペーンはありません。次から選んでください：{ $known }
campaign-not-found = 「{ $name }」というキャンペーンもファイルもありません。パスを指定するか、次から選んでください：{ $known }
campaign-and-premise = キャンペーンとあらすじは、どちらか一方だけ指定してください。
campaign-unreadable = { $where } を読めません：{ $cause }
campaign-not-yaml = { $where }：YAMLとして読めません（{ $why }）。インデントを確認し、コロンを含む文は引用符で囲んでください。
campaign-too-complex = { $where }：入れ子が{ $depth }段より深いか、エイリアス（alias）を展開すると値が{ $values }個を超えます。単純にしてください。
campaign-not-a-mapping = { $where }：キャンペーンはキーと値の組で書きます。「premise: …」のような行から始めてください。
campaign-key-missing = { $where }：「{ $name }」がありません。追加してください。
campaign-key-unknown = { $where }：「{ $name }」というキーはありません。{ $suggestion ->
    [none] 削除してください。
   *[given] 「{ $suggestion }」の間違いではありませんか？
}
campaign-wants-list = { $where }：「{ $name }」はリストです。[ ] で囲んでください。
campaign-wants-mapping = { $where }：「{ $name }」の中身は「キー: 値」の形で書いてください。
campaign-value-invalid = { $where }：「{ $name }」に「{ $value }」は使えません（{ $why }）。
campaign-name-twice = { $where }：「{ $name }」が二度使われています。一方を変えるか削除してください。
campaign-dangling = { $where }：「{ $name }」は定義されていません。{ $suggestion ->
    [none] 定義するか、この指定を削除してください。
   *[given] 「{ $suggestion }」の間違いではありませんか？
}
campaign-item-ungiven = { $where }：アイテム「{ $name }」を手に入れる方法がありません。{ $suggestion ->
    [none] 課題の報酬にするか、誰かに持たせてください。
   *[given] 「{ $suggestion }」の間違いではありませんか？
}
premise-empty = あらすじが空です。物語を一文で書いてください。
premise-too-long = あらすじが { $length } 文字あります。{ $max } 文字以内にしてください。

store-newer = { $path } は新しいTablekeepで作られています。開くには更新してください。
store-unusable = データベース { $path } を使えません（{ $cause }）。TABLEKEEP_HOME、その権限、空き容量を確認してください。
session-none = セッションがまだありません。「tablekeep play」で始めてください。
session-unknown = セッション「{ $id }」はありません。IDを省くと最新のものを使います。
session-busy = セッション { $id } は別のプロセスで進行中です。先にそちらを止めてください。
session-over = セッション { $id } は終了しています。「tablekeep export { $id }」で読むか、新しく始めてください。
session-in-discord = セッション { $id } はDiscordのチャンネルのものです。「tablekeep serve」で続きます。
session-paused = { $why } セッションは保存されています。「tablekeep play --resume { $id }」で再開できます。
resume-with-options = --resume は元の設定のまま再開します。キャンペーン、--premise、--language、--rules、--length、--rounds、--seed、--continue は外してください。

table-none = ここでは物語が進行していません。/play で始めてください。
table-exists = ここではすでに物語が進行中です。/join で参加するか、/session end で終了してください。
table-over = この物語は終わりました。/play で次を始めてください。
table-stopping = この卓は起動中か停止中です。少し待ってからもう一度試してください。
table-paused = 卓は一時停止中です。/session resume で再開してから行動してください。
table-already-paused = すでに一時停止中です。/session resume で再開できます。
table-not-paused = 一時停止していないので、再開の必要はありません。
table-finishing = 前の物語をまだ投稿中です。少し待ってからもう一度試してください。
seat-unknown = 「{ $name }」というキャラクターはいません。次から選んでください：{ $known }
seat-name-invalid = キャラクター名は1〜{ $max }文字で、「{ $gm }」以外にしてください。
seat-taken = { $seat }はほかの人が担当しています。別のキャラクターを選ぶか、新しく作ってください。
seat-none-free = 空いているキャラクターがいません。/join の new で新しく作れます。
seat-not-written = キャラクターを作成中です。紹介が済んでからもう一度試してください。
seat-already-yours = すでに{ $seat }を担当しています。替えるには先に /leave してください。
seat-not-held = キャラクターを担当していません。/join で参加してください。
seat-reserved = { $seat }はあと{ $minutes }分、元の担当者のために確保されています。別のキャラクターを選ぶか、新しく作ってください。
seat-being-written = 新しいキャラクターを作成中です。できあがると着席します。
seat-empty = { $seat }を担当している人はいません。
seat-barred = ホストにより退席となりました。{ $minutes }分後に再び参加できます。
seat-already-made = この物語ではすでにキャラクターを作っています。空いているキャラクターを引き継いでください。
turn-not-open = 今はGMが語っていて、あなたの番ではありません。呼ばれてから行動してください。
turn-taken = { $seat }はこのラウンドの行動を終えています。次に呼ばれてから行動してください。
turn-in-lobby = 物語はまだ始まっていません。ホストが開始してから行動してください。
action-empty = 行動が空です。試みることを書くか、/pass を使ってください。
action-too-long = 行動が { $length } 文字あります。{ $max } 文字以内にしてください。
action-repeated = その行動は受付済みです。変更するには別の内容を送ってください。
action-revised-enough = 行動の変更は1ラウンドに{ $max }回までです。今の行動で進めます。
host-only = これができるのは、物語を始めた人か「サーバー管理」権限のある人だけです。その人に頼んでください。
host-or-player-only = これができるのは、プレイヤー、物語を始めた人、「サーバー管理」権限のある人だけです。/join で参加してください。
discord-permissions-missing = ここで遊ぶには次の権限が必要です：{ $missing }。管理者に付与を頼んでください。

stale = それは物語の少し前の場面のものです。チャンネルの一番下のパネルを使ってください。

text-empty = 内容が空です。何か書いてください。
text-too-long = { $length } 文字あります。{ $max } 文字以内にしてください。

party-full = 一行は{ $max }人までです。今いるキャラクターを引き継いでください。

character-and-new = キャラクターの指定、新規作成、カードは、どれか一つだけにしてください。

image-unusable = その画像は使えません。壊れているか、PNG、JPEG、WebP、GIFのどれでもありません。いずれかの形式で保存してください。
image-too-large = その画像は{ $megabytes } MBを超えています。小さくしてください。
image-too-many-pixels = その画像は画素数が多すぎます。{ $max }メガピクセル（JPEGは{ $photo }メガピクセル）以下に縮小してください。

talk-cooldown = 少し間を置きましょう。あと{ $seconds }秒で話せます。
talk-unanswered = 前の発言への返答を作成中です。そのあとでもう一度試してください。

consent-not-yours = 答えられるのは{ $seat }の担当者だけです。

twist-spectators-only = 展開の提案と投票は観客用です。プレイヤーは /act を使ってください。
twist-already-yours = この投票にはすでにあなたの案があります。投票のあとで提案してください。
twist-ballot-full = 候補はすでに{ $max }件あります。投票して、あなたの案は次の回に出してください。
twist-already-voted = その案への票は集計済みです。
twist-too-late = 最終ラウンドのため、展開を入れる余地がありません。次の物語で提案してください。

skip-nothing = 誰も待っていないので、飛ばすものがありません。

rewind-nothing = まだ終えたラウンドがないので、戻せるものがありません。
rewind-under-way = 直前の巻き戻しを反映中です。チャンネルを確認してからもう一度試してください。

correction-empty = 修正する内容（HP、渡す・取り上げるアイテム、能力値）を指定してください。
correction-half-a-stat = 能力値と値の両方を指定してください。
correction-out-of-range = HPは0から{ $max }までです。
correction-item-held = 「{ $item }」はすでに一行が持っています。先に持ち主から取り上げてください。
correction-item-lacking = { $seat }は「{ $item }」を持っていません。/sheet で確認してください。

admin-only = これができるのは「サーバー管理」権限のある人だけです。

intent-missing = 通常のメッセージを読めません。運用者がMessage Contentインテントを有効にし、TABLEKEEP_MESSAGE_CONTENT を設定する必要があります。
intent-refused = TABLEKEEP_MESSAGE_CONTENT はありますが、Message Contentインテントが無効です。Developer Portalで有効にするか、設定を外してください。

thread-impossible = スレッドはテキストチャンネルからしか作れません。ここで遊ぶならそのオプションを外してください。
thread-refused = スレッドを作れませんでした（{ $cause }）。ここで遊ぶならそのオプションを外してください。

export-too-large = この物語は大きすぎて添付できません。運用者が「tablekeep export { $id } --format html」で出力できます。
