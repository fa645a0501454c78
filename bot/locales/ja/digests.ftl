### A session's closing card, and what someone has missed.

command-catchup = 見逃した分を知る。最後に参加したところからの物語を、ネタバレなしで
button-missed = ここまでの話は？
catch-up-heading = 見逃した話
catch-up-nothing = 見逃した話はありません。これまでのあらすじは /recap で読めます。
digest-quest = 目的：
digest-route = 道のり：
digest-done = 達成：
digest-failed = 失敗：
digest-dead = 死亡：
digest-found = わかったこと：
digest-best = 最高の出目：
digest-worst = 最悪の出目：
digest-gained = 得たもの：
digest-open = 残っていること：
digest-now = 現在地：
digest-improved = 成長
reteller-last-seen = 読み手はここまでの物語を知っているので、これは省く：{ $text }
reteller-request = story：上の記録で起きたことを、その場にいなかった人に向けて、順を追って過去形で語る（{ $limit }）。大事なことは誰がしたのかを名前で示し、今の状況で締めくくる。何も付け足さず、台詞は引用しない。
## The replay.

replay-chapter = 第{ $number }回
replay-map = 地図
replay-part = { $number }／{ $of }
replay-in-parts = リプレイは複数に分かれています。同じフォルダーに保存すると、リンクで行き来できます。
cli-alone = 前のセッションをウェブページに含めません。
