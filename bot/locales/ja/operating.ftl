## What members are told.

table-held-up = 今は保存ができないため、一時停止しています。失われたものはなく、自動で再開します。
not-saved = 今は保存ができないため、実行していません。しばらくしてからもう一度お試しください。
table-unseen = しばらくここに投稿できなかったので、手番が過ぎないよう止めました。
tables-all-taken = ただいま満卓です。数分後にもう一度お試しください。
privacy-kept = { $days ->
    [0] 物語は、ボットがこのサーバーを離れるまで保存されます。
   *[other] 物語は最後に遊んでから{ $days }日で、すべてのデータはボットがこのサーバーを離れたときに削除されます。
}
privacy-scrub-pending = -# 今は混み合っているため、ディスクに残る痕跡はできるだけ早く上書きします。
privacy-tracing = 運営者は不具合の調査のため、プロンプトを LangSmith にも送っています。
privacy-search = ディベートや漫才では、あなたの言葉が { $service } で検索されることがあります。
privacy-policy = 運営者のポリシー：<{ $url }>

## What the operator is told.

tracing-key-missing = TABLEKEEP_TRACING が有効ですが、LANGSMITH_API_KEY がありません。
metrics-port = { $address } でメトリクスを公開できません（{ $cause }）。TABLEKEEP_METRICS_PORT を確認してください。
shards-invalid = シャード{ $id }には、{ $id }より大きい --shard-count が必要です。
store-damaged = { $path } が壊れています。ボットを止めてバックアップから復元してください。
server-unknown = { $path } にサーバー{ $id }のデータはありません。
backup-nothing = { $path } にデータベースがありません。TABLEKEEP_HOME を確認してください。
backup-exists = { $path } はすでにあります。別の名前にしてください。
backup-failed = { $path } を使えません（{ $cause }）。何も変更していません。
backup-done = データベースを { $path } にコピーしました。
restore-in-use = { $path } で Tablekeep が動いています。先に止めてください。
restore-damaged = { $path } は壊れているか、Tablekeep のバックアップではありません。何も変更していません。
restore-server-here = サーバー{ $id }のデータはすでにあります。置き換えるには、先に「tablekeep purge { $id }」を実行してください。
restore-replaced = 元のデータベースは { $path } に移しました。
restore-done = 復元しました。
purge-sure = このサーバーの物語、キャンペーン、設定をすべて削除しますか？
purge-done = 削除しました。
setup-public-bot = 警告：Public Bot がオンのため、誰でもこのボットをサーバーに追加してモデルを使えます。Developer Portal の Installation で Install Link を None にし、Bot で Public Bot をオフにしてください。または TABLEKEEP_SERVERS にサーバーを指定してください。
setup-no-bot-scope = 警告：「アプリを追加」ではコマンドだけが入り、ボットは投稿できません。Developer Portal の Installation で、Guild Install に bot スコープを追加してください。
doctor-settings = 不足はありません。
doctor-database = { $path } は正常で、書き込めます。
doctor-pictures = { $host } の「{ $model }」が、1セッションに { $session } 枚、サーバーごとに1日 { $server } 枚まで描きます。画像には費用がかかるため、試していません。
doctor-home-shared = { $path } は他のユーザーから見えます。専用のフォルダーにするか、chmod 700 を実行してください。
doctor-token = { $name } としてログインしました。招待リンク：{ $invite }
doctor-post = Tablekeep がこのチャンネルをテストしています。
doctor-edit = Tablekeep のテストが終わりました。
doctor-channel = メッセージの投稿、編集、削除ができました。
doctor-channel-refused = Discord の応答は「{ $cause }」でした。チャンネルのIDと、閲覧・投稿の権限を確認してください。
doctor-failed = 次の確認に失敗しました：{ $names }。
cli-doctor = 設定、データベース、モデル、トークンを確認します。
cli-channel = このチャンネルで投稿、編集、削除も試します。
cli-backup = データベースをコピーします。稼働中でも使えます。
cli-restore = バックアップから復元します。
cli-server = このサーバーのデータだけを追加し、既存のデータは残します。
cli-purge = 1つのサーバーのデータをすべて削除します。
cli-yes = 確認しません。
cli-shard-id = このプロセスが受け持つシャード。複数指定でき、省略するとすべてです。
cli-shard-count = ボット全体のシャード数。
