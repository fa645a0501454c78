### Compiling a scenario from its document.

scenario-gm = 書かれたシナリオに忠実なキーパー。情景は足すが、事実は足さない。
scenario-conversion = この卓での数値の読み替え（作者の記述ではない）
scenario-estimate = 「{ $name }」をシナリオとして読み込むには、モデルの呼び出しが{ $calls }回、送信約{ $sent }トークン、出力約{ $written }トークンかかります。
scenario-compiled-before = 「{ $name }」は読み込み済みなので、トークンはかかりません。
scenario-go-on = 続けますか？
scenario-progress = シナリオを読んでいます：{ $of }件中{ $done }件が完了。
scenario-kept = 読み込みが止まりました。読んだ分は残っているので、同じファイルなら続きから再開します。
scenario-declined = 何も読み込みませんでした。
scenario-or-lore = 「{ $name }」は設定資料ではなく、遊ぶシナリオですか？
scenario-read-as-lore = 「{ $name }」は設定資料として読みます。遊ぶシナリオなら --kind scenario を付けてください。
scenario-which = 「{ $name }」は、このキャンペーンの設定資料ですか、それとも置き換えて遊ぶシナリオですか？　設定資料は語りに出ることがあるので、真相を含むものはシナリオにしてください。

## The report.

scenario-contents = 場所{ $places }、人物{ $people }、手がかり{ $clues }、読み上げ・資料{ $texts }、ハンドアウト{ $handouts }、時刻イベント{ $events }、敵{ $foes }、結末{ $endings }。
scenario-rules-kept = もとのルール（{ $rules }）のまま、{ $party }人で遊びます。
scenario-rules-converted = 数値をルール{ $rules }に読み替えて、{ $party }人で遊びます。
scenario-problems = 読み取れなかった点：{ $count }件。GMは全文を参照できます。内容は詳しいレポートにあります。
scenario-no-problems = 読み取れなかった点は報告されていません。
scenario-problem-no-place = 場所をひとつも確認できなかったので、GMが導入を即興で作り、本文を探しながら進めます。
scenario-problem-name = 「{ $about }」は本文にないので除きました。
scenario-problem-quotation = 「{ $about }」で始まる引用が見つからず、原文のままでは出せません。
scenario-problem-way = 行き先が見つからない道があります：{ $about }
scenario-problem-person = 配置できなかった人物は、GMが登場させます：{ $about }
scenario-problem-hour = 時刻を読み取れないイベントは、GMに任せます：{ $about }
scenario-problem-too-many = 場所の数が上限に達したので、「{ $about }」はGMに任せます。
scenario-problem-left-out = 上限を超えて入らなかったもの：{ $about }件
scenario-problem-unclear = { $about }
scenario-found-problems = 読み取れなかった点
scenario-found-places = 場所
scenario-found-people = 人物
scenario-found-secrets = 真相
scenario-found-clues = 手がかり
scenario-found-texts = 読み上げ・資料
scenario-found-handouts = ハンドアウト
scenario-found-events = 時刻イベント
scenario-found-foes = 敵
scenario-found-endings = 結末

## Refusals.

scenario-small-model = 小さいモデルでは、書かれたシナリオを回せません。運用者が大きいモデルを設定する必要があります（docs/services.md）。
scenario-too-short = 「{ $name }」は文字が少なすぎて、シナリオとして読めません。スキャンしたPDFは先に文字認識が必要です。短い案ならあらすじとして遊べます。
scenario-no-answer = シナリオの一部について、モデルから使える答えが得られませんでした。やり直すか、より強いモデルを使ってください。
scenario-gone = そのファイルはもう残っていません。もう一度送ってください。
scenario-busy = そのシナリオはいま読み込み中です。
scenario-alone = シナリオはそれだけでひとつの物語です。campaign、premise、continue、length、level は外してください。
scenario-one-document = シナリオは .md、.txt、.pdf、.docx のファイルひとつです。ほかのファイルはキャラクターかロアブックにしてください。
scenario-with-lore-options = シナリオは単独のキャンペーンになるので、--into、--audience、--json とは一緒に使えません。
campaign-not-in-source = { $where }：警告：「{ $name }…」は、source の本文と一字一句同じではありません。

## Options, buttons and the editor.

option-scenario = 回すシナリオ（Markdown、テキスト、PDF、Word）
option-scenario-rules = シナリオを遊ぶルール（既定：もとのルールか、いちばん近いもの）
option-kind = 文書がシナリオか設定資料か
cli-spoilers = シナリオで見つかったものと、読み取れなかった点をすべて表示します。
button-scenario-compile = 読み込む
button-scenario-play = 読み込んで募集を始める
button-scenario-replace = シナリオ（キャンペーンを置き換える）
button-scenario-gm = GMだけの設定資料
button-scenario-public = 公開の設定資料
button-scenario-again = 続きから
button-scenario-report = 詳しいレポート（ネタバレあり）
section-handouts = ハンドアウト { $name }
section-foes = 敵 { $name }
section-passages = 本文 { $name }
section-add-handouts = ハンドアウトを追加
section-add-foes = 敵を追加
section-add-passages = 本文を追加
field-when = 条件
scenario-no-adventure = 「{ $name }」は遊ぶシナリオではなく、{ $kind ->
    [rulebook] ルールブック
    [lore] 設定資料
   *[other] 別の文書
}のようです。シナリオを渡すか、設定資料としてキャンペーンに追加してください。
scenario-problem-ability = 能力「{ $about }」の数値を読み取れなかったため、GMに任せます。
