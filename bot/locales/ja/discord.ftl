### Slash commands (100 characters at most) and the bot's replies.

command-play = このチャンネルで物語を始める
command-join = キャラクターを引き継ぐか、新しく作る
command-leave = キャラクターをAIに返す
command-act = このラウンドに試みることを宣言する
command-confess = 手番を使って、キャラクターの秘密を全員に打ち明ける
command-pass = このラウンドは何もしない
command-session = このチャンネルの物語を確認・操作する
command-session-status = シーン、クロック、一行を表示する
command-session-pause = 物語を一時停止する
command-session-resume = 一時停止した物語を再開する
command-session-end = 物語をここで終える
command-help = 遊び方
command-say = ターンを使わずにキャラクターとして話す
command-ask = GMに質問する
command-whisper = GMと内緒で話す
command-sheet = キャラクターシートを表示する
command-recap = ネタバレなしであらすじを見る
command-suggest = 展開を提案して観客の投票にかける
command-xcard = 物語を止めて別の方向へ変える。誰が使ったかは伝わりません
command-session-export = 物語をMarkdownとWebページで書き出す
command-host = 物語を始めた人と管理者のための操作
command-host-skip = 待ちを打ち切る
command-host-unseat = キャラクターをAIに戻す
command-host-direct = GMに内密の演出指示を出す
command-host-retell = 直前の描写を語り直させる
command-host-undo = 直前のラウンドを巻き戻す
command-host-correct = キャラクターシートを修正する
command-config = このサーバーの設定
command-config-suggestions = パネルに課題の候補を出すかどうか
command-config-messages = プレイヤーの通常のメッセージを行動として読むかどうか
option-campaign = 用意されたキャンペーン
option-premise = または、新しい物語のあらすじを一文で
option-language = 遊ぶ言語
option-rounds = ラウンド数の上限
option-character = 担当するキャラクター（省略すると空いている最初の一人）
option-action = 試みること。動作は *アスタリスク* で囲めます
option-thread = 新しいスレッドで遊ぶ
option-lobby = 最初のシーンの前に仲間を待つ
option-pacing = 1ターンの持ち時間
option-pacing-free = フリー：戦闘以外は誰も急かさない
option-pacing-live = ライブ：数分
option-pacing-post = 置き卓：1日
option-new = または、新しいキャラクターの説明（書いた数値・呪文・持ち物はそのまま使います）
option-join-file = または、キャラクターシートやカードのファイル
option-image = キャラクターの画像
option-words = キャラクターの台詞
option-question = 知りたいこと
option-whisper = GMだけに伝えること
option-sheet = 誰のシートか（省略すると自分、または全員）
option-twist = 次に起きてほしいこと
option-topic = 今後避けたいこと（任意）
option-whose = どのキャラクターか
option-direction = この先数ラウンドの語りの方向
option-hit-points = 正しいHP
option-give = 渡すアイテム
option-take = 取り上げるアイテム
option-stat = シートの値（技能、正気度、スロット、レベルなど）
option-value = 新しい数値
option-enabled = オンかオフか

permission-view_channel = チャンネルを見る
permission-send_messages = メッセージを送信
permission-send_messages_in_threads = スレッドでメッセージを送信
permission-create_public_threads = 公開スレッドの作成
permission-connect = 接続
permission-manage_webhooks = ウェブフックの管理
permission-read_message_history = メッセージ履歴を読む

discord-ready = { $name } としてログインしました。招待リンク：{ $invite }
discord-started = { $where } で物語が始まります。観戦するか、「参加」を押してください。
discord-joined = あなたは{ $seat }です。
discord-left = AIが引き継ぎました。席はしばらく確保されるので、/join で戻れます。
discord-acted = 行動を受け付けました。ダイスが振られるまでは、もう一度行動して変更できます。
discord-carried = 行動は、GMが語り終えたあとの次のラウンドに持ち越します。もう一度行動すると差し替えられます。
discord-passed = このラウンドはパスします。
discord-paused = 一時停止しました。/session resume で再開できます。
discord-resumed = 再開します。
discord-ended = 物語を終了しました。
discord-you-wrote = 入力した内容：
discord-withheld = -# ここの一文はDiscordに受け付けられませんでした。
discord-confided = -# 🔒 GMから{ $seat }だけに伝えることがあります。
discord-not-for-you = それは{ $seat }の担当者だけが読めます。
discord-ai-name = { $name } · AI
discord-permissions-lacking = -# 次の権限もあると、より見やすくなります：{ $missing }
discord-bot-missing = このサーバーにはコマンドだけが追加されていて、ボット本体がいないため投稿できません。管理者に、次のリンクから追加するよう頼んでください：
discord-thread-private = このプライベートスレッドに参加していないため投稿できません。スレッド内で @{ $name } をメンションして追加するか、管理者に「スレッドの管理」権限の付与を頼んでください。
discord-thread-locked = このスレッドはロックされているため投稿できません。管理者にロックの解除か、「スレッドの管理」権限の付与を頼んでください。
discord-role-unread = ロールへのメンションになっているため、Discordの仕様で本文を読めません。/act を使うか、「アプリ」と表示された @{ $name } を選んでください。
discord-reply-unread = Discordの仕様で、その返信の本文を読めません。行動のつもりなら、/act を使うか @{ $name } をメンションしてください。
discord-pick-a-story = 何を遊びますか？
discord-pick-a-seat = 誰を担当しますか？
discord-recruiting = キャラクターを作成しています…
discord-how-to-play = 「行動」か /act で行動を宣言し、/say で会話します。/leave でAIに返せます。
discord-portrayed = キャラクターの画像を変更しました。
discord-held-up = 卓が一時停止しました。再開後、/sheet で結果を確認できます。
discord-said = まもなく返答があります。ターンは消費しません。
discord-suggested = あなたの案を候補に入れ、1票を投じました。
discord-voted = 投票しました。
discord-xcarded = 対応しました。あなたが使ったことは誰にも伝わりません。
discord-directed = GMはこの先3ラウンド、それを意識します。
discord-done = 完了しました。
discord-exported = 物語を書き出しました。HTMLファイルをブラウザーで開くとリプレイを読めます。
discord-afterwards = /session export で保存できます。続きは /play continue、別の物語は /play で。
discord-untranslated = -# このキャンペーンは別の言語で書かれており、その文章は翻訳されません。あらすじから始めると、すべて日本語になります。

button-act = 行動
button-say = 話す
button-pass = パス
button-sheet = シート
button-join = 参加
button-new = 新しいキャラクター
button-premise = あらすじを自分で書く
button-start = 開始
button-continue = 続ける
button-allow = 許可する
button-vote = { $number }に投票
button-refuse = 断る
button-read = 読む

menu-campaign = キャンペーンを選ぶ

form-act = 何を試みますか？
form-say = 何と言いますか？
form-new = どんな人物ですか？（数値もあればどうぞ）
form-premise = どんな物語ですか？

panel-moved = -# ⤵️ パネルは下に移動しました。
panel-paused = ⏸️ 一時停止中
panel-resting = ⏸️ 物語は待っています。行動か会話で再開します。
panel-lobby = 🪑 参加者を募集中です。{ $when }、またはホストが「開始」を押すと始まります。
panel-awaited = ⏳ **{ $seat }**の番・締め切り { $when }
panel-invited = 💭 **{ $seat }**、どうする？
panel-consent = ⚔️ **{ $target }**、{ $seat }に傷つけられること、または持ち物を使われることを許可しますか？ { $when }に拒否扱いになります。
panel-ballot = 🗳️ 展開の投票・締め切り { $when }
panel-twist = **{ $number }** · { $text } · 👍 { $votes }


discord-help =
    ## 遊び方
    AIのGMが物語を進め、人が引き継ぐまではAI（名前に · AI）がキャラクターを演じます。ダイスは公開で振られます。
    {"**"}始める**：`/play` でキャンペーンを選ぶか、あらすじを書くか、シナリオを添付します。`/schedule` で予約もできます。
    {"**"}参加する**：パネルの「参加」か `/join`。引き継ぐ、新しく作る、自分のキャラクター（`/character`）を連れてくるのどれでもよく、`/leave` でいつでも抜けられます。
    {"**"}毎ラウンド**：「行動」や候補のボタン、`/act`、ボットへのメンションで*試みること*を宣言します。どこへ行っても、何を試しても、聞いているだけでもかまいません。`/secret` ならこっそり行動できます。
    {"**"}いつでも**：`/say` で会話、`/ask` でGMに質問、`/whisper` で内緒話、`/sheet`、`/journal` で手帳、`/map`、`/recap`、`/roll`。
    {"**"}観戦中**：`/catchup` で見逃した話を読めます。`/suggest` で展開を提案し、パネルで投票できます。
    {"**"}つらいとき**：`/xcard` でGMを止め、方向を変えます。誰が使ったかは伝わりません。
    {"**"}ホスト**：`/host` で待ちの打ち切り、退席、演出指示、語り直し、修正、巻き戻し。`/host wrap` で今日は切り上げ、`/play continue` で続きから。`/session` で一時停止、終了、書き出し。
