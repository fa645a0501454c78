### The host's corrections in plain words, and the length of a session.

command-host-set = 世界の記録を普通の言葉で修正します。適用前に内容を確認できます
option-correction = 正しい内容。例：「トキはダックスに30枚返した」
button-apply = 適用
discord-proposed = まだ何も変わっていません。「適用」を押すと、次のようになります。
discord-amended = 修正を適用しました。/host undo で取り消せます。
line-rewound-correction = ホストが修正を取り消しました。
correction-small-model = 小型モデルは言葉による修正を扱えません。シートの修正には /host correct を使ってください。
correction-too-early = 物語がまだ始まっていないので、修正するものがありません。
correction-impossible = GMは変更する点を見つけられませんでした。誰の何がどう変わるのかを書いてください。
correction-unfit = GMの書いた文が、秘密を漏らすか、禁止された話題に触れるものでした。何も変えていません。記録する文をそのまま書いて、もう一度試してください。
round-half-told = GMはこのラウンドをまだ半分しか語っていません。残りが語られてから、もう一度どうぞ。
correction-stale = その修正は適用済みか、差し替えか取り消しがされています。/host set でやり直してください。
correction-overtaken = 物語が進んだため、表示した内容どおりにはなりません。/host set でやり直してください。
correction-refused = 何も変えていません。{ $reason ->
    [dead] { $about }は死んでいます。死を取り消せるのは /host undo だけです。
    [no-item] 持ち主は「{ $about }」をそれだけ持っていません。
    [no-money] { $about }はそれだけのお金を持っていません。
    [written] そこへはプレイでたどり着く必要があります。
    [fighting] 戦闘中の敵は動かせません。
    [endless] 修正で物語は終えられません。/host wrap か /session end を使ってください。
    [trained] { $about }はこれ以上成長できません。
   *[unclear] 記録にない名前か、扱えない数量が含まれています。/journal で名前を確かめてください。
}
preview-masked = （ネタバレ防止のため非表示）
preview-fact = 記録：{ $text }
preview-hidden-fact = 秘密として記録：{ $text }
preview-private-fact = { $who }だけに伝える：{ $text }
preview-replaces = 取り消す記録：{ $text }
preview-revealed = 秘密がひとつ、全員に明かされます。
preview-sanity-roll = { $who }が正気度ロールをします。
preview-new-person = 新しい人物（{ $place }）
preview-follows = { $seat ->
    [none] 同行をやめる
   *[given] { $seat }に同行する
}
preview-new-place = 新しい場所
preview-known-place = 一行が知る場所になる
preview-renamed = 新しい名前：{ $name }
preview-way = { $one }と{ $other }を結ぶ道（{ $time }）。
preview-transfer = { $what }：{ $giver ->
    [none] どこからともなく
   *[given] { $giver }
} → { $taker ->
    [none] なくなる
   *[given] { $taker }
}
preview-lead = 手がかり：{ $lead }
preview-hidden-tick = 隠れたクロックが動きます。
preview-due = 期限：{ $hour }
preview-then = その時：{ $then }
preview-hour = { $hour }になります。
command-host-wrap = このラウンドで今日は切り上げます
command-host-rounds = このセッションを延長します
option-add = 追加するラウンド数
discord-wrapping-up = 締めに入ります。気が変わったら、締めの語りが終わる前に /host rounds を使ってください。
line-rewound-rounds = やはり続けます。
wrap-too-early = まだラウンドが始まっていません。今やめるなら /session end を使ってください。
wrap-under-way = セッションはもう締めに入っています。
rounds-after-the-ending = 物語は結末を迎えたので、ラウンドは増やせません。終了後に /play continue と length: campaign で、この世界の続きを遊べます。
rounds-too-many = セッションは最大 { $max } ラウンドです。
rounds-in-a-show = ショーにラウンドはありません。やめるなら /session end を使ってください。
preview-attitude = { $attitude ->
    [hostile] 敵対的
    [wary] 警戒
    [loyal] 忠実
    [friendly] 友好的
   *[neutral] 中立
}
to-be-continued = つづく
ending-goes-on = 今回はここまで。物語は次回、この場面から続きます。
discord-next-time = 続きは /play continue で。席はそのまま戻ります。わかったことは /journal で見られます。
terminal-next-time = 続きは「tablekeep play --continue」で。同じキャラクターを使うには、もう一度 --as を付けてください。
discord-continued = 物語の続きが { $where } で始まります。前回の席はそのままです。ほかの人は「参加」を押してください。
