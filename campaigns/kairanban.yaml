format: 1
title: 回覧板をまわしてください
language: ja
premise: 取り壊しを明日にひかえた無人の団地。忘れ物を取りに戻った三人に、回覧板がまわってくる。判子はどれも、まだ濡れている。
genre: 団地怪談
tone: 静かで、懐かしくて、少しずつおかしい。血は流れない。怖いものほど礼儀正しい。
quest: 回覧板を止めた家は、団地から出られない。すべての窓に灯りがともる前に、最後の欄の「おとなり」を探して手渡すこと。
past: 三人はひばり台団地四号棟で育った。五〇五号室の壁を二回たたくと、おとなりが二回返してくれる。それが子どものころの遊びだった。
rounds: 16
gm:
  name: 語り手
  description: 町内放送のように丁寧で平らな口調。おかしなことを、当たり前のようにひとつだけ混ぜる。
cast:
  - name: 千歳
    pronouns: 彼女
    role: protagonist
    description: 五〇五号室に住んでいた高校二年生。怖いときほど、ものを数える。
    voice: 小声で理屈っぽい。「待って、数が合わない」が口ぐせ。
    greeting: ねえ。うち、角部屋だったよね。あの壁の向こうって、外だよね。
    secret: 引っ越しの朝、壁に「すぐ帰るから待ってて」と言った。忘れ物というのは嘘で、それを謝りに来た。
    stats: {might: 0, agility: 1, wits: 2, charm: 0}
    items: [回覧板]
  - name: 鉄平
    pronouns: 彼
    role: sidekick
    description: 米屋の息子で力持ち。何が起きても配管のせいにする。
    voice: 声が大きく、語尾だけ震える。
    greeting: 配管だよ、配管。古い配管は、回覧板くらいまわすって。
    secret: 明日、最初に重機を入れるのは彼の兄だ。今夜の鍵は、兄の上着から黙って抜いてきた。
    stats: {might: 2, agility: 1, wits: 0, charm: 0}
    items: [懐中電灯]
  - name: まどか
    pronouns: 彼女
    role: sidekick
    description: 元自治会長の孫。相手が何であっても、まず挨拶をする。
    voice: おっとりした敬語。ご近所づきあいの作法にうるさい。
    greeting: こんばんはあ。……あら、いまお返事したの、どなた？
    secret: 六歳のとき階段の踊り場から落ち、壁から出た手に受け止められた。お礼をまだ言えていない。
    stats: {might: 0, agility: 0, wits: 1, charm: 2}
clocks:
  windows: {title: ともる窓, size: 9, ending: resident}
  names: {title: 表札に浮かぶ名前, size: 6, ending: replaced}
scenes:
  - id: room
    title: 五〇五号室
    description: 畳に家具の跡だけが残る部屋。電気は止まっているのに、台所で炊飯器の湯気の匂いがする。玄関の扉は開かず、新聞受けから誰かがのぞいた気配がある。
    secret: 回覧板の中身は解体のお知らせだ。三年前から棟じゅうをまわり続け、あと一軒にだけ届いていない。
    hint: 判子を押さないと次へはまわせない。昔、認印は天袋か流しの下にしまっていた。
    challenges:
      - id: read
        title: 回覧板の貼りついた紙をめくる
        check: wits
        success: {reveal: room}
        failure: {tick: windows}
      - id: closet
        title: 天袋によじのぼって判子を探す
        check: agility
        success: {item: 認印, clue: 暗がりの奥から、誰かが判子を手のひらに載せてくれた。}
        failure: {harm: 1}
      - id: sink
        title: 流しの下の戸をこじ開ける
        check: might
        success: {item: 認印}
        failure: {tick: windows}
      - id: knock
        title: 昔のように壁を二回たたく
        success: {clue: 返事は二回、壁と床と天井から同時に返ってきた。}
      - id: stamp
        title: 判を押して玄関を出る
        needs: [認印]
        success: {goto: stairs}

  - id: stairs
    title: 終わらない階段
    description: 降りても降りても三階。踊り場ごとに同じ三輪車があり、少しずつこちらを向く。割烹着の女が、後ろ向きのまま階段を掃いている。
    hint: 掃除当番には挨拶を。三輪車のかごには、鍵の束が入っている。
    npcs:
      - name: 当番さん
        pronouns: 彼女
        description: どこから見ても後ろ姿の、割烹着の女。
        manner: 愛想よく世間話をする。話題はどれも二十年前のもの。
        secret: 幽霊ではない。本人は熱海で元気に暮らしている。これは建物が覚えている姿で、うつむいて掃いていたから顔がない。
    challenges:
      - id: greet
        title: 当番さんにきちんと挨拶する
        check: charm
        success: {item: 共用部の鍵, reveal: 当番さん}
        failure: {tick: names}
      - id: trike
        title: 三輪車のかごから鍵を抜き取る
        check: agility
        success: {item: 共用部の鍵}
        failure: {harm: 1, reveal: まどか}
      - id: count
        title: 段の数をかぞえながら降りる
        check: wits
        success: {clue: 足を出すたび、転ばないように段がひとつ、そっと生えてくる。}
        failure: {tick: windows}
      - id: hall
        title: 話し声のする集会室を開ける
        needs: [共用部の鍵]
        success: {goto: hall}
      - id: office
        title: 電話の鳴る管理人室を開ける
        needs: [共用部の鍵]
        success: {goto: office}

  - id: hall
    title: 集会室
    description: 座布団が四十枚、どれも人の重さにへこんでいる。黒板には「議題・新しい入居者三名について」。湯のみが三つ、すうっと畳をすべってくる。
    hint: 総会では、発言すれば資料がもらえる。棟の図面は、神棚の上にも丸めてある。
    npcs:
      - name: 議長
        pronouns: 彼
        description: 上座に浮かぶ老眼鏡と、咳ばらい。
        manner: 挙手した者にしか答えない。「解体」と聞くと、聞こえないふりをする。
        secret: 本当は全員が知っている。おとなりに言い出せなくて、三年間、回覧板を互いにまわし続けてきた。
    challenges:
      - id: object
        title: 手を挙げて入居に異議をとなえる
        check: charm
        success: {item: 棟の図面, reveal: 議長}
        failure: {tick: names}
      - id: shelf
        title: 肩車で神棚の図面を取る
        check: might
        success: {item: 棟の図面}
        failure: {tick: windows}
      - id: minutes
        title: 古い議事録を盗み読む
        check: wits
        success: {clue: 五十年ぶんの出席者が、毎回、世帯数よりひとり多い。}
        failure: {tick: names}
      - id: roof
        title: 図面をたよりに屋上へ出る
        needs: [棟の図面]
        success: {goto: roof}
      - id: chute
        title: 図面にあるダストシュートを登る
        check: agility
        difficulty: hard
        needs: [棟の図面]
        success: {goto: corridor}
        failure: {harm: 2}

  - id: office
    title: 管理人室
    description: 線の切れた黒電話が鳴っている。壁の鍵掛けでは、四十本の鍵が風もないのに揺れる。錆びた書庫と、書きかけの日誌。椅子はまだ温かい。
    secret: 四号棟は五十年、火事も転落もない。消し忘れの火は勝手に消え、閉め出された子の前では鍵が勝手に開いた。
    hint: 電話の相手は道を教えたがっている。図面は書庫の中だ。
    challenges:
      - id: phone
        title: 黒電話に出て道をたずねる
        check: charm
        success: {item: 棟の図面, clue: 幼い千歳の声が「すぐ帰るから」とくり返し、引き出しがひとりでに開いた。, reveal: 千歳}
        failure: {tick: names}
      - id: cabinet
        title: 錆びた書庫を引き開ける
        check: might
        success: {item: 棟の図面}
        failure: {harm: 1, reveal: 鉄平}
      - id: diary
        title: 管理日誌を読む
        check: wits
        success: {reveal: office}
        failure: {tick: windows}
      - id: roof
        title: 図面をたよりに屋上へ出る
        needs: [棟の図面]
        success: {goto: roof}

  - id: roof
    title: 屋上の物干し場
    description: 何十枚ものシーツが、人の形にふくらんで並ぶ。給水塔は、どくん、どくんと鳴っている。見下ろすと、五階の端に窓がひとつ多い。
    secret: おとなりは部屋の住人ではない。四号棟そのものだ。みんな少し出かけているだけだと思って、灯りをつけて待っている。
    hint: 余分な窓の真上に、非常口がある。取っ手は給水塔の上か、シーツの列の向こうだ。
    challenges:
      - id: sheets
        title: シーツに触れずに列をくぐる
        check: agility
        success: {item: 非常口の取っ手, clue: すれ違うたび、シーツが一枚ずつ「おかえり」とささやいた。}
        failure: {tick: names}
      - id: tower
        title: 給水塔のはしごを登る
        check: might
        success: {item: 非常口の取っ手}
        failure: {tick: windows}
      - id: listen
        title: 床に耳をあてる
        check: wits
        success: {reveal: roof}
        failure: {tick: windows}
      - id: hatch
        title: 非常口から五階へ降りる
        needs: [非常口の取っ手]
        success: {goto: corridor}

  - id: corridor
    title: 五階の廊下のつづき
    description: 五〇五の先、空中のはずの場所へ廊下が延びている。突き当たりに名前のない扉。背後で扉が順に開き、三人と同じ靴音が近づいてくる。
    hint: 振り向かないこと。おとなりには、いつもの合図がある。
    challenges:
      - id: signal
        title: 扉を二回たたいて名乗る
        check: charm
        success: {goto: neighbour}
        failure: {tick: names}
      - id: mirror
        title: 消火器の金具に背後を映す
        check: wits
        success: {clue: ついてくるのは七歳の三人で、こちらの名札を胸につけている。}
        failure: {tick: names}
      - id: push
        title: 塗りこめられた扉を押し開ける
        check: might
        difficulty: hard
        success: {goto: neighbour}
        failure: {tick: windows}

  - id: neighbour
    title: おとなり
    description: 四十世帯の忘れ物でできた茶の間。柱には全員の背くらべの傷。ちゃぶ台に夕飯が三人ぶん。壁がゆっくりふくらみ、大きな手のひらの形になる。
    hint: 渡す前に、話すことがある。別れを告げるか、柱の一部だけでも連れていくか。
    npcs:
      - name: おとなりさん
        pronouns: それ
        description: 壁紙の向こうにいる、とても大きくて遠慮がちな何か。
        manner: 「はい」は二回、「いいえ」は一回、壁をたたく。言葉は住人の声の切れはしを借りる。
        secret: 字が読めない。誰かが声に出して読んでくれるのを、ずっと待っていた。悪い知らせだとは、うすうす気づいている。
    challenges:
      - id: talk
        title: 正座して、ご無沙汰をわびる
        check: charm
        success: {item: おとなりの朱肉, reveal: おとなりさん}
        failure: {tick: windows}
      - id: pillar
        title: 背くらべの柱から板を一枚はずす
        check: might
        difficulty: hard
        success: {item: 柱の板, reveal: roof}
        failure: {tick: windows}
      - id: deliver
        title: 回覧板を読みあげて手渡す
        check: charm
        needs: [おとなりの朱肉]
        success: {ending: farewell, reveal: roof}
        failure: {tick: windows}
      - id: move
        title: 板を抱えて、引っ越しの段取りを話す
        check: wits
        needs: [柱の板]
        success: {ending: moving}
        failure: {tick: names}
endings:
  farewell:
    outcome: win
    text: 長い沈黙のあと、最後の欄に、小さな窓の形の判が押された。灯りが一軒ずつ消え、足もとの階段灯だけが出口まで残った。翌朝、四号棟は重機が触れる前に、誰もいない側へ静かに座りこんだ。地面が二回、鳴った。
  moving:
    outcome: win
    text: 板を抱えて外へ出ると、四号棟はただの古い建物になっていた。板はいま、千歳の新しい部屋に立てかけてある。夜、壁を二回たたくと、二回返ってくる。角部屋である。このごろ、マンションの廊下が少し長い。
  resident:
    outcome: loss
    text: 最後の窓に灯りがともり、どこかで夕方のチャイムが鳴る。ごはんよ、と呼ばれて、三人は返事をしてしまう。更地になったひばり台では、いまも夕方、五階の高さに灯りが見える。回覧板は、まだまわっている。
  replaced:
    outcome: loss
    text: 表札に三人の名前がそろった。翌朝、三人によく似たものが団地を出て、それぞれの家で行儀よく朝ごはんを食べた。壁の中は温かい。誰かがたたいてくれたら、二回返そうと思う。
lore:
  - keys: [回覧板, 判子]
    text: 四号棟の決まりは三つ。回覧板はその日のうちに。扉の前に置かず手渡しで。留守に見えても、二回たたいて待つこと。
  - keys: [ひばり台, 四号棟]
    text: ひばり台団地は昭和四十六年の完成。四号棟は五階建て四十世帯で、最後の住人は去年の春に出ていった。
  - keys: [チャイム, 夕方]
    text: 五時のチャイムはテープが伸びていて、最後の一音だけ低い。スピーカーは先月、撤去された。
