### What everyone at the table reads.

language-name = 日本語
list-gap = 、
sentence-gap = {""}
full-stop = 。
quoted = 「{ $text }」
nothing = なし
the-end = 終幕
the-endpoint = 接続先

stat-might = 体力
stat-agility = 敏捷
stat-wits = 知恵
stat-charm = 魅力

line-round = ラウンド { $number }／{ $of }
line-turn = { $seat }、どうする？
line-present = { $name }がいる。{ $about }
line-seated = プレイヤーが{ $seat }を引き継ぎました。
line-unseated = AIが{ $seat }を引き継ぎました。
line-missed = 時間切れです。このラウンドはAIが{ $seat }の代役を務めます。
line-passed = { $seat }はパスしました。
line-recovered = { $seat }が立ち上がった（HP { $now }）。
line-revealed = 秘密が明らかになった：{ $secret }
line-revealed-keeper = { $keeper }の秘密が明らかになった：{ $secret }
line-paused = 卓を一時停止しました。
line-resumed = 再開します。
line-confesses = みんなに秘密を打ち明ける。
line-chosen = 「{ $challenge }」に挑む。
line-asked = （GMへ）{ $text }
confided-heading = { $seat }だけに
line-reminded = 卓が{ $seat }を待っています。まもなくAIが代役を務めるので、行動かパスをしてください。
confess-nothing = { $seat }には、打ち明ける秘密が残っていません。
confess-not-now = 秘密は、この話し合いが終わってから、通常のラウンドで打ち明けられます。
line-consent = { $seat }が{ $target }を傷つけようとしています。担当者の同意が必要です。
line-lobby = 参加者を待っています。
line-idle = 見ている人がいないようなので、物語はここで待ちます。
line-twist-chosen = 観客が展開を選びました：{ $text }
line-twisted = 観客の選んだ展開が起こる。
line-twist-refused = その展開は物語に合わないと裁定されました。
line-corrected = ホストが{ $seat }のシートを修正：{ $changes }。
line-rewound-undo = ホストが1ラウンド巻き戻しました。出目は変わりません。
line-rewound-talk = ホストが直前のやり取りと、その結果を取り消しました。
line-rewound-retell = GMが語り直します。
line-rewound-thinking = 今のはゲームマスターの独り言でした。取り消します。
line-rewound-xcard = Xカードが使われました。直前の描写を取り消し、別の方向へ進みます。

result-success = { $subject ->
    [challenge] { $seat }・{ $challenge }・成功。
   *[none] { $seat }・成功。
}
result-failure = { $subject ->
    [challenge] { $seat }・{ $challenge }・失敗。
   *[none] { $seat }・失敗。
}
result-costly = { $subject ->
    [challenge] { $seat }・{ $challenge }・代償つきの成功。
   *[none] { $seat }・代償つきの成功。
}
result-done = { $subject ->
    [challenge] { $seat }・{ $challenge }。
   *[none] { $seat }・判定なし。
}
result-talked = { $subject ->
    [about] { $seat }・{ $about }と話す。
   *[none] { $seat }・話す。
}
result-helped = { $seat }・{ $about }を手伝う。
result-lacking = { $seat }・{ $challenge }・「{ $about }」が必要。
result-impossible = { $subject ->
    [challenge] { $seat }・{ $challenge }・それはできない。
   *[none] { $seat }・それはできない。
}
result-down = { $seat }・倒れていて、話すことしかできない。
result-overtaken = { $seat }・{ $challenge }・一行はすでに別の道を見つけた。
result-already = { $seat }・それはもう済んでいる。
result-deferred = { $subject ->
    [challenge] { $seat }・{ $challenge }・プレイヤーの決断を待つ。
   *[none] { $seat }・プレイヤーの決断を待つ。
}
result-refused = { $seat }・担当者の同意がないため、{ $about }を傷つけることはできない。

roll = 🎲 { $sum } = { $total }（目標値 { $target }）。
roll-help = 支援

change-gained = { $seat }は「{ $item }」を手に入れた。
change-hurt = { $seat }はHPを{ $by }失った（{ $now }/{ $max }）。
change-downed = { $seat }はHPを{ $by }失い、倒れた。
change-healed = { $seat }はHPを{ $by }回復した（{ $now }/{ $max }）。
change-ticked = { $clock }が進行：{ $bar }。
change-learned = 手がかり：{ $clue }
change-met = 新しい人物：{ $name }。
change-reached = 新しい場所：{ $place }。
change-went = { $seat }は「{ $place }」へ移る。

ending-win = 勝利！
ending-loss = 使命は果たせなかった。
ending-defeat = 敗北。全員が倒れた。
ending-out_of_rounds = 最後のラウンドが終わった。
ending-stopped = ホストがセッションを終了しました。

sheet-condition = HP { $now }/{ $max }、持ち物：{ $items }
sheet-secret = あなたの秘密（/confess を使うまでは明かされません）：{ $secret }
sheet-whisper = 内緒話：{ $asked } GMの返答：{ $answer }
status-playing = { $title }・ラウンド { $round }／{ $rounds }
status-paused = { $title }・ラウンド { $round }／{ $rounds }・一時停止中
status-scene = シーン：{ $scene }
status-seat = { $seat }（{ $holder ->
    [awaited] プレイヤー・行動待ち
    [person] プレイヤー
   *[ai] AI
}）{ $condition }
status-fight = { $place }での戦闘：
status-options = できそうなこと：{ $options }

outcome-nothing = 一行は様子をうかがい、時が過ぎていく。
outcome-attempt = { $seat }の試み：{ $attempt }。
outcome-failed-attempt = { $seat }は失敗した。できなかったこと：{ $attempt }。何がうまくいかなかったかを書く。
outcome-challenge = { $seat }は「{ $challenge }」に挑んだ。
outcome-said = { $seat }の言動からは、それ以上のことは起きない。その台詞は繰り返さない。
outcome-talked = { $seat }の声が響く。
outcome-success = { $seat }は成功した。
outcome-failure = { $seat }は失敗した。うまくいかなかった。
outcome-costly = { $seat }は、かろうじてやり遂げた。
outcome-done = { $seat }は難なくやってのけた。
outcome-helped = { $seat }は{ $about }に手を貸した。
outcome-lacking = 「{ $about }」がないので、{ $seat }にはできなかった。
outcome-impossible = { $seat }にそれはできず、何も起こらなかった。
outcome-down = { $seat }は傷が深く、動けない。
outcome-overtaken = 道はもう開けていて、{ $seat }の出番はなかった。
outcome-reply = { $name }が台詞（「」で囲む）で{ $seat }に答える。
outcome-hurt = { $seat }はけがをした。
outcome-downed = { $seat }はけがをして倒れた。
outcome-healed = { $seat }の傷が和らいだ。
outcome-clock = { $clock }の時が近づいた。
outcome-clock-full = { $clock }の時がついに来た。
outcome-already = それはもう済んでいた。
outcome-deferred = { $seat }は思いとどまり、その場に残った。
outcome-refused = { $seat }は寸前で手を止め、{ $about }は無事だった。
outcome-twist = そのとき、こんなことが起きた：{ $text }

plain-attempt = 「{ $approach }」に挑んでみる。
plain-wait = あたりを見張り、機会を待つ。
plain-epilogue = { $party }の物語は、ここで幕を閉じる。
plain-title = 名もなき冒険
plain-quest = 時間が尽きる前に、この冒険をやり遂げよ。
plain-past = 一行は、かつて苦難を共にした仲だ。
plain-gm = 公平で、テンポがよく、どんでん返しが好き。
plain-danger = 迫る刻限
plain-win = 使命は果たされた。
plain-loss = 時間は尽きた。
plain-name = アオイ|レン|ヒナタ|ソウタ|ミオ|カイ|スズ|トウマ|ナギ|リク
plain-description = 始めたことは必ずやり遂げる旅人。
plain-voice = 飾らず、手短に話す。
plain-greeting = 私も行くよ。
plain-secret = 本当は、見かけよりずっと怖がっている。
plain-scene-title = 行く手
plain-scene-description = 一行が先へ進むと、道がふさがれている。
plain-npc-name = 番人|見張り|よそ者|執事|好敵手|隠者|使者
plain-npc-description = 行く手に立ちはだかる、用心深い人物。
plain-npc-manner = 口数が少なく、よく聞いている。
plain-npc-secret = 本当はここを離れたがっている。
plain-item = 鉄の鍵|通行証|古い地図|印章の指輪|丈夫な縄|真鍮の札|銀の笛
plain-clue = 誰かが先にここを通っている。
plain-feature = 足跡
plain-holder = 金庫
plain-obstacle = 門
plain-feat = 使命を果たす
plain-nod = 私はうなずく。
plain-silence = 言葉は宙に消えた。
plain-unknown = それは、調べてみないとわからない。

task-study = { $feature }を調べる
task-wrest = { $holder }をこじ開けて{ $item }を取る
task-search = { $holder }の奥から{ $item }を探し出す
task-persuade = { $npc }を説得して{ $item }をもらう
task-steal = { $npc }から{ $item }を盗む
task-overpower = { $npc }から{ $item }を奪い取る
task-open = { $item }を使って{ $obstacle }を抜ける
task-cross = { $item }で{ $obstacle }を突破する
task-finish = { $item }を使って{ $feat }

correction-hit-points = HP { $now }
correction-gives = 「{ $item }」を追加
correction-takes = 「{ $item }」を削除

stakes = 報酬：{ $won }。リスク：{ $risked }。
stakes-won = 報酬：{ $won }。
stakes-risked = リスク：{ $risked }。
stakes-item = アイテム
stakes-clue = 手がかり
stakes-secret = 秘密
stakes-healing = 回復
stakes-way = 先への道
stakes-ending = 結末
stakes-harm = HP { $by }

recap-heading = これまでの物語
recap-lately = 直近：{ $text }
erased = （消去済み）
change-died = { $name }は死んだ。
previously-on = これまでの「{ $title }」
chronicle-premise = 「{ $title }」の一行が、やり残したことから始まる新しい冒険に出る。
plain-no-answer = それは、言わないでおくよ。
change-altered = 変化：{ $fact }。
change-befriended = { $name }は一行の味方だ。
outcome-means = { $action }（ねらい：{ $aim }）
eval-question = { $name }、何か知っていることはありませんか？
eval-search = 何か変わったところがないか、あたりを調べる。
eval-walk = { $place }へ向かう。
eval-errand = { $item }を買ってから、{ $place }へ向かう。
