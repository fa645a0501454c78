### Slash commands (100 characters at most) and the bot's replies.

command-play = このチャンネルで物語を始める
command-join = キャラクターを引き継ぐ
command-leave = キャラクターをAIに返す
command-act = このラウンドに試みることを宣言する
command-pass = このラウンドは何もしない
command-session = このチャンネルの物語を確認・操作する
command-session-status = シーン、一行、自分のシートを表示する
command-session-pause = 物語を一時停止する
command-session-resume = 一時停止した物語を再開する
command-session-end = 物語をここで終える
option-campaign = 用意されたキャンペーン
option-premise = または、新しい物語のあらすじを一文で
option-language = 遊ぶ言語
option-rounds = ラウンド数の上限
option-character = 担当するキャラクター（省略すると空いている最初の一人）
option-action = 試みること。動作は *アスタリスク* で囲めます

permission-view_channel = チャンネルを見る
permission-send_messages = メッセージを送信
permission-send_messages_in_threads = スレッドでメッセージを送信

discord-ready = { $name } としてログインしました。招待リンク：{ $invite }
discord-started = 物語が始まります。観戦するか、/join でキャラクターを引き継いでください。
discord-joined = 呼ばれたら /act で行動を宣言してください。/leave でAIに返せます。
discord-left = キャラクターをAIに返しました。いつでも /join で戻れます。
discord-acted = 行動を受け付けました。
discord-passed = このラウンドはパスします。
discord-paused = 一時停止しました。/session resume で再開できます。
discord-resumed = 再開します。
discord-ended = 物語を終了しました。
discord-turn = 👉 **{ $seat }**、どうする？ `/act` か `/pass` で答えてください。締め切りは{ $when }です。
discord-you-wrote = 入力した内容：
discord-withheld = -# ここの一文はDiscordに受け付けられませんでした。
