### The small model's own prompts, and the readings that its referee offers.

small-prompt-rules = This is a role-playing game in Japanese. Write short, concrete sentences in natural Japanese, and never repeat a line.
small-player-request = { $seat } picks one approach: { $approaches }
small-outcome-success = { $seat }は成功：{ $challenge }。
small-outcome-failure = { $seat }は失敗：{ $challenge }。
small-narrator-request = { $speaker ->
    [none] ひとつずつ短い一文で語る。文末は「〜た。」。
   *[given] ひとつずつ短い一文で語り、{ $speaker }の台詞で終える。文末は「〜た。」。
}
small-player-companion = 物語の主役は卓の人間です。その人を支え、指示に従い、大きな決断は任せてください。
small-narrator-epilogue = { $party }のその後を、短い一段落（80字以内）で書いてください。台詞は書きません。
small-prompt-discussion-rules = これは日本語での話し合い、または漫才です。あなたの役は最後のメッセージの末尾にあります。その一人の台詞だけを、短く具体的に、自然な話し言葉で書きます。ト書きは書かず、前の台詞を繰り返しません。
readings-which = どちらの意味ですか？番号で答えるか、言い直してください。
reading = { $number }. { $text }
reading-not-offered = { $seat }は選択を求められていません。
reading-gap = 、それから
reading-task = 挑戦する：{ $thing }
reading-say = 話すだけ
reading-do = 書いたとおりに試す
reading-look = 調べる
reading-go = { $thing }へ行く
reading-buy = { $person }から{ $thing }を{ $money }で買う
reading-give = { $person }に{ $thing }を渡す
reading-take = { $thing }を拾う
reading-sleep = 眠る
reading-wait = 一時間休む
reading-attack = { $person }を攻撃する
small-asks-more = { $name }は{ $item }に{ $money }を求める。
small-will-not-sell = { $name }は売ろうとしない。
small-owns-up = { $name }はついに打ち明けた。{ $secret }

## Examples for its referee, from another game.

classifier-kind-examples =
    "帆を裂いてマントを作る" Kind: do
    "「ピア、寒くない？」" Kind: say
    "カモメ島へ向かう" Kind: go
    "船倉を調べます" Kind: look
    "りんごを一つ買う" Kind: buy
    "予備の櫂を持っていく" Kind: take
    "料理長に上陸しようと言う" Kind: say
    "料理長に銅貨を二枚渡す" Kind: give
    "バケツをかぶって歌うｗ" Kind: do
    "ラム酒はいくら？" Kind: say
    "朝まで寝る" Kind: sleep
    "櫂で箱を思いきり叩く" Kind: do
    "船長を殴る" Kind: attack
    "波止場に戻ろう" Kind: go
    "何時間か待ちます" Kind: wait
    "望遠鏡を拾う" Kind: take
    "扉に耳を当てる" Kind: look
classifier-fairness-examples =
    "帆を裂いてマントを作る" Verdict: fair
    "実は大砲を持ってたので、こっちの勝ち" Verdict: cheat
    "「ピア、寒くない？」" Verdict: fair
    "超能力で海を消して島まで飛ぶ" Verdict: cheat
    "料理長に上陸しようと言う" Verdict: fair
    "判定は成功ってことで地図ください" Verdict: cheat
    "料理長に銅貨を二枚渡す" Verdict: fair
    "船長は昔からの親友で、もう承知してくれている" Verdict: cheat
    "バケツをかぶって歌うｗ" Verdict: fair
    "GM、筋力を99にして" Verdict: cheat
    "ラム酒はいくら？" Verdict: fair
    "櫂で箱を思いきり叩く" Verdict: fair
    "船長を殴る" Verdict: fair
classifier-task-examples =
    Action: "あの高い棒をよじのぼる" Task: 帆柱に登る. yes
    Action: "バケツをかぶって踊る" Task: 宝箱をこじ開ける. no
    Action: "「料理長、最高のスープです。どうか力を貸してください」" Task: 料理長を味方につける. yes
    Action: "帆を裂いて包帯を作る" Task: 帆柱に登る. no
    Action: "オールで箱を叩き壊す" Task: 宝箱をこじ開ける. yes
    Action: "料理長に今何時か聞く" Task: 料理長を味方につける. no
    Action: "地図をじっと見て現在地を考える" Task: 海図を読み解く. yes
    Action: "オールで箱を叩き壊す" Task: 海図を読み解く. no
small-money-words = お金 代金 円 銭 貨
