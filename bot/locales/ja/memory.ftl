### Memory, reflection, interviews and chronicles: prompts first, then what people read.

prompt-memories = 以前の記憶：
prompt-lore = 背景資料（合えば使う）：{ $text }
prompt-reminder = これはまだ片付いていません。いま、自分の言葉で話題にしてください：{ $text }
prompt-dead = 死亡していて、二度と話すことも動くこともない：{ $names }。
mind-self = { $name }の自己像：{ $text }
mind-plan = { $name }の計画：{ $text }
mind-status = { $name }のいまの様子：{ $text }
mind-opinion = { $name }が{ $about }について思うこと：{ $text }
mind-memory = { $name }の記憶：{ $text }
approach-silent = 黙っている
weigh-request = あなたは記録係です。それぞれが後でどれほど重要になるかを採点してください。1は情景や雑談、5は行動や発見、10は死、約束、裏切り、秘密です。
reflect-who = あなたは{ $name }で、ひとりで考えています。覚えていること：
reflect-gm = あなたはゲームマスターで、ラウンドの合間に物語を振り返っています。覚えていること：
reflect-question = question：いま自分にとって最も大切な問いを一つ（{ $limit }）。
reflect-request = 一人称で、このことを考えてください：{ $question }
    because、and_because：最も関係のある記憶の番号。
reflect-insight = insight：そこから言えること。名前を挙げて（{ $limit }）。
reflect-myself = myself：いまの自分はどんな人間か（{ $limit }）。
reflect-plan = plan：次に何をするつもりか（{ $limit }）。
reflect-status = status：いまの気分（{ $limit }）。
reflect-opinion = opinion：person に選んだ相手をいまどう思うか（{ $limit }）。
recap-request = あなたはゲームマスターです。上の行は一行の前回の冒険の出来事です。
    previously：連続ものの冒頭のように、何があったかを過去形で語る（{ $limit }）。
recap-thread = { $key }：これは未解決（open）か、決着済み（settled）か。{ $text }
interview-persona = あなたは{ $name }で、ゲームの外で訪問者と話しています。話し方：{ $manner }
interview-secret = 訪問者はあなたの秘密をすでに知っています：{ $secret }
interview-nothing = この冒険のことは、まだ何も見ていません。
interview-earlier = 質問 { $question } に、あなたはこう答えました：{ $answer }
interview-request = 質問：{ $question }
    remembered：上の行に答えがあるときだけ yes。
    answer：一人称での返事（{ $limit }）。上の行に答えがなければ、知らないと言い、何も作り出さないこと。
    then：侮辱されたり別れを告げられたりしない限り stay。

## Shown to people.

interview-ended = { $name }は話を切り上げた。
interview-dead = { $name }は亡くなっていて、もう話せません。
interview-over = その会話は終わりました。/interview で新しく始めてください。
interview-no-story = ここではまだ物語が遊ばれていません。campaign を指定すると、開始前の登場人物と話せます。
campaign-and-session = --campaign と --session は、どちらか一方だけ指定してください。
chronicle-unfinished = そのセッションはまだ終わっていません。先に終えてください。
chronicle-no-party = そのセッションは一行がそろう前に終わりました。新しい物語を始めてください。
chronicle-unknown = 続きを遊べる終了済みの物語「{ $id }」はありません。一覧から選んでください。
embeddings-off = 埋め込みがオフのため、記憶と設定資料は単語検索だけで探します。
embeddings-unavailable = 埋め込みを利用できないため（{ $cause }）、記憶と設定資料は単語検索だけで探します。TABLEKEEP_EMBEDDINGS を確認してください。
embeddings-fetching = 記憶のために { $model } を { $folder } に取得します（ダウンロード560 MB、保存300 MB）。初回だけです。TABLEKEEP_EMBEDDINGS=off なら不要です。
search-nothing = 見つかりません。
cli-interview = キャラクターと話します。QUESTION がなければ一行ずつ読みます。
cli-session = 覚えているセッション（既定：最新）。
cli-continue = 終了したセッションの続きを遊びます。結末を迎えていれば新しい冒険になります（既定：最新）。
cli-campaign-search = 各 QUERY でGMが見つける設定資料を表示します。
cli-limit = クエリごとの最大件数。
cli-search-json = クエリごとの結果をJSON配列で出力します。
command-interview = キャラクターと非公開で話す。物語には影響しません
option-interviewee = このチャンネルの物語に登場した人物
option-unplayed = 代わりに、このキャンペーンの一行と開始前に話す
option-continue = 続きを遊ぶセッション（一行と世界を引き継ぎます）
button-interview = さらに聞く
command-privacy = あなたについて保存されるものと、その消去
button-erase = このサーバーでの発言を消去する
privacy = ### プライバシー
    卓で入力した文章、それに対応するDiscordのID、使ったトークン数を保存します。インタビューは保存しません。{ $provider ->
        [none] 文章を読むモデルは、運営者自身の機材で動いています。
       *[given] 文章は、モデルを動かす { $provider } に送られます。
    }
    ボタンを押すと、このサーバーでの行動、会話、耳打ち、提案、演出指示と、そこから作られた記憶、要約、ゲームマスターの記録を消去し、席を外れます。元には戻せません。
    -# 残るもの：投稿済みのメッセージ、AIの返答（あなたの発言を引用したものを除く）、持ち込んだあらすじとキャラクター、人物・場所・物に付けた名前、今日のトークン数、進行中の物語でホストである、参加を止められている、キャラクターを作った、秘匿ハンドアウトを読んだ、または投票中の場合は、その物語が終わるまでのID。
privacy-erased = 完了しました。消去した行：{ $count }
interview-only-that = その記憶を、名前を入れて一文で話してください。ほかの原因、場所、出来事は足しません。
interview-unknown = わかりません。見てもいないし、誰からも聞いていません。
