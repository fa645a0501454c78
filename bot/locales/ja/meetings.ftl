### Scheduled sessions.

command-schedule = セッションや連続ドラマを予約する。オプションなしで予定の一覧
command-config-timezone = /schedule の時刻のタイムゾーンを決める
option-zone = 例：Asia/Tokyo
option-when = 例：「金曜21時」「1月9日 19時半」「毎週土曜20時」
option-scheduled-campaign = 新しく始めるキャンペーン。省くとこのチャンネルの物語の続き
option-scheduled-story = 続きを遊ぶ物語（このチャンネル以外のもの）
option-repeat = 繰り返し
option-serial = 管理者用：AIが演じ、観客が投票で動かす連続ドラマ
repeat-0 = 1回だけ
repeat-1 = 毎日
repeat-7 = 毎週
config-zone = タイムゾーン：{ $zone }
privacy-meetings = 予約セッションへの出欠と、連続ドラマへの投票や提案は、その回が始まるまで保存されます。

## Times that cannot be used.

zone-unknown = 「{ $name }」というタイムゾーンはありません。Asia/Tokyo のように、一覧から選んでください。
time-unreadable = 「{ $words }」を日時として読めませんでした。「金曜21時」「明日19時半」「1月9日 20:00」のように書いてください。
time-no-hour = 何時からですか？「金曜21時」のように時刻も書いてください。
time-no-weekday = その週の何曜日ですか？「来週の金曜21時」のように書いてください。
time-no-such-day = その日は存在しません。日付と曜日が合っているか確かめてください。
time-skipped = { $zone } では夏時間が始まるため、その時刻は存在しません。別の時刻にしてください。
time-past = { $time } はもう過ぎています。{ $zone } では今 { $now } です。
time-too-far = 予約できるのは1年先までです。

## Setting one up.

meeting-needs-a-time = when に「金曜21時」のように日時を書いてください。
meeting-needs-a-story = このチャンネルには続きを遊べる物語がありません。campaign か continue を選んでください。
meeting-two-stories = campaign と continue は、どちらか一方だけを選んでください。
meeting-repeat-differs = when に書いた繰り返しと repeat が食い違っています。どちらか一方にしてください。
meeting-serial-of-a-show = 連続ドラマには冒険が必要です。会議、討論、漫才には続く世界がありません。
meeting-too-many = このサーバーの予約は上限の{ $max }件です。先にどれかを中止してください。
meeting-too-late = 確認している間にその時刻を過ぎました。もう一度 /schedule を使ってください。
meeting-confirm = これでよいですか？
meeting-which = 複数の読み方があります。どれですか？
meeting-starts = ここで「{ $title }」を始めます：
meeting-goes-on = ここで「{ $title }」の続きを遊びます：
meeting-no-zone = サーバーのタイムゾーンが未設定のため、{ $zone } として読みました。管理者は /config timezone で設定できます。
meeting-table-here = ここでは別の卓が進行中です。当日も残っていれば、終わるのを{ $minutes }分まで待ちます。
meeting-scheduled = 予約しました。チャンネルに案内を出します。
meeting-none = 予定はありません。/schedule に「金曜21時」のような日時を付けてみてください。
button-confirm-time = 予約する

## The card.

card-coming = ✅ **参加（{ $count }）：** { $who }
card-away = ➖ **欠席：** { $who }
card-how = 参加を押すと、{ $minutes }分前に1回だけ通知します。ロビーはここに自動で開き、前回のキャラクターは持ち主に戻ります。
card-episode = 📺 **第{ $number }話。** 何が起きてほしいですか？最多票の展開が起きます。
card-serial = AIがすべての役を演じます。投票も参加もない回が{ $max }回続くと終了します。
card-held = 開始済み
card-not-held = 開催なし
button-coming = 参加する
button-away = 欠席する
button-twist = 展開を提案
button-skip = 今回は休み
button-call-off = 予約を中止
form-twist = 次回、何が起きてほしいですか？
twist-of-a-quest = 「{ $title }」について新たなことがわかる
twist-of-a-place = 一行が{ $place }へ向かうきっかけが起きる
event-session = TRPGのセッションです。通知と席の確保は、チャンネルの案内から参加を押してください。
event-serial = AIが演じるTRPGの連続ドラマです。チャンネルの案内から展開に投票できます。
meeting-gone = その回は、開始済みか、過ぎたか、中止されています。今後の予定は /schedule で見られます。
meeting-full = この案内の出欠は上限の{ $max }人です。観戦は自由にできます。
meeting-host-only = 予約した人か管理者だけが操作できます。
meeting-sure-to-skip = 今回は休みにしますか？今回の出欠や投票は消え、次回以降は残ります。
meeting-sure-to-call-off = 以降の回も含めて中止しますか？物語そのものは残ります。

## Notices. Each follows the title.

meeting-reminder = { $when }に始まります。
meeting-open = 時間です。ロビーを開きました。席のない人は「参加」を押してください。
meeting-episode = 第{ $number }話が始まります。
meeting-under-way = 時間です。この物語の卓はすでに進行中です。
meeting-new-host = ホストがいなくなったため、今後は { $who } さんがホストです。
meeting-owner-gone = { $seat }のプレイヤーがサーバーを抜けたため、その席は誰でも座れます。
meeting-busy = 時間ですが、ここでは別の物語が進行中です。そのホストは /session end で終了できます。
meeting-paused = 時間になりましたが、前回のセッションが一時停止のままです。その卓のホストが /session end で終了できます。
meeting-held-up = { $until }まで待ち、開けるようになりしだい始めます。
meeting-never-free = 時間内に卓が空かなかったため、今回は開催しませんでした。
meeting-missed = 開始時刻にボットが停止していました。遅くなったため今回は始めません。遊ぶなら /play を使ってください。
meeting-nobody = サーバー内に参加者がいないため、今回は開催しません。
meeting-not-opened = 今回は始められませんでした。{ $cause }
meeting-skipped = 今回は休みになりました。
meeting-called-off = 中止になりました。
meeting-lapsed = { $max }回続けて開催できなかったため、予約を終了しました。/schedule で再開できます。
meeting-unwatched = 直近{ $max }話に誰も反応しなかったため、連続ドラマを終了しました。管理者は /schedule で続きから再開できます。
meeting-host-gone = 予約した人が退出した、管理者でなくなった、またはデータを消去したため、連続ドラマを終了しました。別の管理者が /schedule で再開できます。
meeting-story-gone = その物語はもう保存されていません。
meeting-story-closed = 前回のセッションはあなたに見えないチャンネルで行われたため、お伝えできません。
meeting-channel-gone = チャンネルが削除されたか見えなくなったため、終了しました。物語は残っています。別のチャンネルで continue を付けて予約してください。
meeting-cannot-post = そのチャンネルに投稿する権限がありません。
## A time on the wall. The two lists are parted by spaces.

wall-time = { $month }{ $day }日({ $weekday }) { $time }
weekdays = 月 火 水 木 金 土 日
months = 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
