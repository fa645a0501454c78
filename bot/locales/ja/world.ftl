### The open world: time, money, changes to the books, and what the roles are told of them.

hour = { $day }日目 { $time }
duration-minutes = { $count }分
duration-hours = { $count }時間
duration-days = { $count }日
coins = コイン
money = { $amount }{ $currency }
result-blocked = { $subject ->
    [challenge] { $seat }・{ $challenge }・{ $why }
   *[none] { $seat }・{ $why }
}
result-hit-trying = { $seat }・{ $challenge }・{ $about }に命中。
result-missed-trying = { $seat }・{ $challenge }・{ $about }に当たらない。
result-already-trying = { $seat }・{ $challenge }・それはもう済んでいる。
result-refused-trying = { $seat }・{ $challenge }・{ $about }の担当者の同意がない。
result-unopposed-trying = { $seat }・{ $challenge }・相手はもう戦っていない。
outcome-blocked = それは実現せず、何も動かない。{ $why }
reason-unclear = GMが記録に反映できなかった。言い方を変えてもう一度どうぞ。
reason-absent = { $about }はここにいない。
reason-dead = { $about }は死んでいる。
reason-no-item = { $about ->
    [none] それを持っていない。
   *[given] 「{ $about }」が足りない。
}
reason-no-money = { $about }の所持金が足りない。
reason-windfall = 今日はそれほど多くは手に入らない。
reason-written = それだけでは足りない。
reason-fighting = 戦闘中にはできない。
reason-words = 言葉だけではできない。行動として宣言しよう。
reason-trained = { $about }は今はこれ以上上達できない。
reason-endless = 物語はまだ続く。
change-gave = { $seat }は{ $name }に{ $what }を渡した。
change-spent = { $seat }は{ $item }を使った。
change-put-down = { $seat }は{ $item }をここに置いた。
change-departed = { $who }は立ち去った。
change-travelled = { $time ->
    [none] { $who } → { $place }。
   *[given] { $who } → { $place }（{ $time }）。
}
change-waited = { $time }が過ぎた。
change-rested = { $time }休んだ。
change-quest-open = 新しい目的：{ $title }。
change-quest-done = 目的を達成：{ $title }。
change-quest-failed = 目的に失敗：{ $title }。
change-clock-set = 進行中：{ $clock }。
change-clock-over = 決着：{ $clock }。
change-trained = { $seat }は成長した。
change-steadied = { $seat }は正気度を{ $by }回復した（{ $now }）。
change-sided = { $name }が味方として戦う。
change-many-appeared = { $names }が戦いに加わった。
tested-ally = { $passes ->
    [yes] { $who }の攻撃が{ $about }に当たった。
   *[no] { $who }の攻撃は{ $about }に当たらなかった。
}
tested-group = { $passes ->
    [yes] { $who }はうまくやった。
   *[no] { $who }はしくじった。
}
tested-opposed = { $who }が{ $about }に対抗する。
roll-to-beat = 🎲 { $sum } = { $total }。
roll-group-success = 仲間の成功に助けられた。
roll-group-failure = 仲間の失敗が多すぎた。
line-amended = ホストが記録を訂正した。
line-rounds-set = セッションは第{ $rounds }ラウンドまでになった。
line-wrapping-up = ホストが締めに入る。新しいラウンドは始まらない。
seat-elsewhere = { $seat }は別の場所にいます。/act で行動を伝えてください。
outcome-arrival = { $who }が{ $place }に着いた。場所の説明は示されたばかりなので、繰り返さず、そこにいる人から続ける。
outcome-meanwhile = その一方で：
stance-evade = { $name }は話をはぐらかす。
approach-go = { $place }へ行く
prompt-hour = 今は{ $hour }。
prompt-fact = 分かっていること：{ $text }
prompt-lying = ここにある物：{ $items }。
prompt-ways = ここから行ける場所：{ $ways }。
prompt-way = { $is_new ->
    [True] { $place }（{ $time }、未訪問）
   *[False] { $place }（{ $time }）
}
prompt-open-quest = 進行中の目的：{ $title }。{ $leads }
prompt-pressing = 迫っていること：{ $clock }。
player-purse = 所持金は{ $money }。
player-lead = この物語を動かすのは自分たちだけだ。自分の目的といちばん有望な手がかりを追う。人に聞く、調べる、持ち物を使う、ここで得るものがなくなったら全員を次の場所へ連れて行く。同じ試みは繰り返さない。
player-finale = 終わりが近い。目的の決着に直結することをする。
narrator-winding-down = 今回のセッションはもうすぐ終わる。大きな話は始めない。
narrator-pause = 今夜のプレイはここまでで、次回はまさにこの瞬間から再開する。場面をそのまま留め、問いをひとつ残す二、三文で締める。時間は進めず、誰にもしゃべらせない。
narrator-answer-talk = { $seat }が今こう言った：{ $text }
    この結果に沿って、返答だけを書く。話しかけられた相手の台詞と、仕草は多くてひとつ。{ $limit }。
narrator-answer-question = { $seat }のプレイヤーからの質問：{ $text }
    ルールについての質問なら、ルールの話をしてかまいません。
    この結果とすでに分かっていることから、直接答える。場面は進めない。{ $limit }。
outcome-goes-badly = うまくいかなかった。
change-taken = { $name }は{ $seat }から{ $what }を取った。
line-consent-or-rob = { $seat }が{ $target }を傷つけるか、持ち物を取ろうとしています。担当者の同意が必要です。
result-blind = { $seat }・{ $challenge }・GMが非公開で振る。
result-narrow = { $seat }・{ $challenge }・惜しいが、ぎりぎり成功。
