### Private play: handouts, secret actions and the debrief.

line-handout-taken = { $seat }のハンドアウトは{ $handout }です。
line-clue = 手がかり：{ $text }
line-secrets-opened = ホストが物語の秘密を公開しました。
title-secret-handout = { $handout }の秘匿
title-from-the-host = ホストから
sheet-handout = ハンドアウト：{ $handout }。
sheet-handout-secret = あなただけの秘匿：{ $secret }
sheet-unseen = ほかの人に知られていない持ち物：{ $list }

## What the storytelling roles are told.

prompt-private = （非公開、{ $seats }だけが知っている）{ $text }
prompt-shown = 原文のまま読み上げられた：{ $text }
outcome-shown = 上の記録のとおり、文章が原文のまま読み上げられたばかり。繰り返したり要約したりしない。
approach-secret = こっそり行動する
player-handout = あなたの秘匿ハンドアウト。ほかの人に悟られてはならない。口実をつけて表で、あるいは見られると困る行動ならこっそりと、その目的に向けて動く：{ $text }
player-in-private = ほかの人はあなたが離れたことを知らず、合流するまであなたの行動は見えない。
author-part = 物語での役どころ。書く内容はすべてこれに合わせる：{ $part }

## Refusals.

secret-not-now = 会議・討論・舞台の間は、こっそり行動できません。
secret-needs-consent = { $seat }を傷つけたり持ち物を奪ったりするには担当者の同意が要るので、こっそりとはできません。
talk-in-private = { $seat }は個別シーンの最中で、この発言は全員に見えてしまいます。行動として書けば非公開のままです。
handout-unknown = 「{ $name }」というハンドアウトはありません。あるのは：{ $known }
handout-taken = { $handout }はすでに{ $seat }のものです。AIが演じているなら、/join でその席を引き継げます。
handout-has-one = { $seat }はすでにハンドアウト{ $handout }を持っています。
handout-read-another = すでに別の秘匿ハンドアウトを読んでいるので、これは受け取れません。ホストが /host swap で許可できます。
handout-none-read = その人は秘匿ハンドアウトを読んでいないので、空いている席にそのまま着けます。
handout-without-a-seat = --handout は、新しいセッションで --as か --character と一緒に使います。

## The debrief.

debrief-truth = 真相
debrief-handouts = 秘匿ハンドアウト
debrief-private = 非公開の出来事
debrief-blind = シークレットダイス
debrief-missed = 見逃した手がかり
debrief-endings = ほかの結末
debrief-round = ラウンド{ $number }：
debrief-to = （{ $seats }へ）
debrief-found-by = （{ $how }）
debrief-unfinished = 秘密を公開できるのは、物語が終わってから（エピローグの20秒後）です。
debrief-empty = この物語には公開する秘密がありません。
debrief-in-discord = セッション{ $id }はDiscordの卓です。ホストがそちらで /host debrief を使ってください。
debrief-not-posted = 秘密は公開されましたが、Discordに投稿を断られました。/session export で読めます。
cli-debrief = 終わった物語の秘密を公開します。以後は書き出しにも含まれます。

## Discord.

command-secret = GMだけに見える行動を宣言します。
command-host-tell = ひとりのプレイヤーに非公開で伝えます。
command-host-swap = 秘匿ハンドアウトを読んだ人に、別の秘匿がある席への交代を許可します。
command-host-debrief = 物語の後で、真相・秘匿・非公開の出来事・見逃した手がかりをチャンネルに公開します。
option-tell = その人だけが読む内容
option-swapper = 交代を許可する人
option-handout = 受け取るハンドアウト（HO1など）
menu-handout = ハンドアウトを選ぶ
button-debrief = 秘密を公開する
panel-lobby-open = 🪑 参加者を募集中です。ホストが「開始」を押すと始まり、空いた席はAIが埋めます。
discord-private-play = /secret はGMだけに見える行動です。非公開の出来事は、物語の後でホストが全員に公開することがあります。
discord-pick-a-handout = 下からハンドアウトを選んでください。秘匿を読んだ後は変更できません。
discord-private-thread = -# あなただけへの情報はここに届きます。ここでの /act は非公開の行動になります。「スレッドの管理」権限を持つ人もこのスレッドを読めます。物語の後でホストが全員に公開することがあります。
discord-acted-in-secret = この行動はGMだけに見え、結果は個別に届きます。攻撃と戦闘は全員に見えます。物語の後でホストが公開することがあります。
discord-may-swap = その人は、秘匿のある席にもう一度だけ着けるようになりました。
discord-may-debrief = ホストは /host debrief で秘密を公開できます。
discord-debrief-sure = 次の内容をここにいる全員に公開します。取り消せません：{ $parts }。
discord-debrief-spoils = 物語はまだ結末を迎えていないので、続きを遊ぶならネタバレになります。
discord-debriefed = 秘密を公開しました。/session export にも含まれます。
discord-debriefed-in-part = 秘密を公開しました。多すぎて投稿しきれない分は /session export で読めます。
privacy-private-play = 「スレッドの管理」権限のあるメンバーは、あなたのプライベートスレッドを読めます。物語の終了後、ホストは秘密の行動とハンドアウトを全員に公開できます。内緒話は公開されません。
change-shaken-veiled = { $seat }は正気度を{ $by }失った。
change-steadied-veiled = { $seat }は正気度を{ $by }回復した。
roll-percentile-veiled = 🎲 { $dice } { $skill }：{ $level }。
discord-acted-while-away = ほかの人はあなたの居場所を知らないため、合流するまでは、この行動も秘密になります。
discord-secret-replaced = 行動は1ラウンドに一つなので、秘密の行動は取り消されました。秘密の行動をごまかすには /say を使ってください。
adjustment-in-private = シートの変更は全員に見えるので、卓のチャンネルで行ってください。
line-handouts = ハンドアウト（一人に一つ）：
