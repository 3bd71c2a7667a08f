<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>ActivityBadge</name>
    <message>
        <source>Working</source>
        <translation>作業中</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>あなたを待機中</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Asked the gatekeeper</source>
        <translation>ゲートキーパーに質問中</translation>
    </message>
</context>
<context>
    <name>AgentRow</name>
    <message>
        <source>has not connected yet</source>
        <translation>まだ接続していません</translation>
    </message>
    <message>
        <source>seen %1</source>
        <translation>最終確認 %1</translation>
    </message>
    <message>
        <source>Let another agent take it. The holder is told.</source>
        <translation>別のエージェントが引き受けられるようにします。保持者には通知されます。</translation>
    </message>
    <message>
        <source>Undo what it did since…</source>
        <translation>ある時点以降の変更を取り消す…</translation>
    </message>
    <message>
        <source>Pause: finish this order, and take no more</source>
        <translation>一時停止: この指示を終えたら、次は引き受けません</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>A button: take an order away from the agent that holds it.</extracomment>
        <translation>引き取る</translation>
    </message>
    <message>
        <source>Stop: end its work now, and take back its order</source>
        <translation>停止: 作業をすぐに終え、指示を引き取ります</translation>
    </message>
</context>
<context>
    <name>AgentsCard</name>
    <message>
        <source>Agents</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>すべて再開</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>すべて一時停止</translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation>すべて停止</translation>
    </message>
    <message>
        <source>Ends the work of every agent and auditor now, and the gatekeeper&apos;s too.</source>
        <translation>すべてのエージェントと監査役、そしてゲートキーパーの作業を今すぐ終了します。</translation>
    </message>
    <message>
        <source>No agent takes orders yet.</source>
        <translation>指示を受けるエージェントはまだいません。</translation>
    </message>
</context>
<context>
    <name>AgentsView</name>
    <message>
        <source>Agents</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>Ask for a plan…</source>
        <translation>計画を依頼…</translation>
    </message>
    <message>
        <source>Start on this machine…</source>
        <translation>このマシンで開始…</translation>
    </message>
    <message>
        <source>In this project</source>
        <translation>このプロジェクト内</translation>
    </message>
    <message>
        <source>On this machine</source>
        <translation>このマシン上</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>チケット</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>プログラム</translation>
    </message>
</context>
<context>
    <name>AlarmRow</name>
    <message>
        <source>Quarantine…</source>
        <translation>隔離…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>ApprovalsDialog</name>
    <message>
        <source>Approve from another machine</source>
        <translation>別のマシンから承認</translation>
    </message>
    <message>
        <source>The gatekeeper&apos;s drafts can come to you through a second Git repository, encrypted to each approver. Create an empty private one that the gatekeeper&apos;s host and the approvers can push to, and that no sandbox&apos;s token can reach.</source>
        <translation>ゲートキーパーの下書きは、承認者ごとに暗号化して 2 つ目の Git リポジトリ経由で受け取れます。ゲートキーパーのホストと承認者がプッシュでき、どのサンドボックスのトークンも届かない空の非公開リポジトリを作成してください。</translation>
    </message>
    <message>
        <source>This machine exchanges drafts and rejections through %1. The gatekeeper&apos;s host and each approver need that address too.</source>
        <translation>このマシンは %1 を通じて下書きと却下をやり取りします。ゲートキーパーのホストと各承認者にも同じアドレスが必要です。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>検査中…</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用する</translation>
    </message>
    <message>
        <source>Its address, or an invitation that has it</source>
        <translation>そのアドレス、またはそれを含む招待状</translation>
    </message>
    <message>
        <source>For an approver, to paste into this app</source>
        <translation>承認者用（このアプリに貼り付け）</translation>
    </message>
    <message>
        <source>For the gatekeeper&apos;s host, to run in its clone</source>
        <translation>ゲートキーパーのホスト用（クローン内で実行）</translation>
    </message>
    <message>
        <source>Or, if that host has yet to join</source>
        <translation>そのホストが未参加の場合</translation>
    </message>
    <message>
        <source>Nothing has been exchanged yet</source>
        <translation>まだやり取りはありません</translation>
    </message>
    <message>
        <source>Last exchange: %1</source>
        <translation>最後のやり取り: %1</translation>
    </message>
    <message>
        <source>Change the address…</source>
        <translation>アドレスを変更…</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>オフにする</translation>
    </message>
</context>
<context>
    <name>AskDialog</name>
    <message>
        <source>Do you trust this server?</source>
        <translation>このサーバーを信頼しますか？</translation>
    </message>
    <message>
        <source>Git needs to sign in</source>
        <translation>Git のサインインが必要です</translation>
    </message>
    <message>
        <source>Trust it</source>
        <translation>信頼する</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>Deaddrop remembers this until you quit, and never saves it. Git&apos;s credential helper or your SSH agent does, if you have one.</source>
        <translation>Deaddrop は終了するまでこれを記憶しますが、保存はしません。保存するのは Git の認証ヘルパーか SSH エージェントです。</translation>
    </message>
</context>
<context>
    <name>Attachments</name>
    <message>
        <source>Delete it</source>
        <translation>削除する</translation>
    </message>
</context>
<context>
    <name>AwayDialog</name>
    <message>
        <source>Notifications when you are away</source>
        <translation>不在時の通知</translation>
    </message>
    <message>
        <source>While Deaddrop runs, it can tell ntfy or a chat that something waits for you. It sends only the project&apos;s name and how many things of each kind. Nothing can be approved from there.</source>
        <translation>Deaddrop の実行中は、待っているものがあることを ntfy やチャットに知らせられます。送るのはプロジェクト名と種類ごとの件数だけです。そこから承認することはできません。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Address (empty for none)</source>
        <translation>アドレス（使わない場合は空欄）</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>送信中…</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>テスト送信</translation>
    </message>
    <message>
        <source>Kind of service</source>
        <translation>サービスの種類</translation>
    </message>
    <message>
        <source>Slack-style webhook</source>
        <translation>Slack 形式の Webhook</translation>
    </message>
    <message>
        <source>Send word</source>
        <translation>通知するタイミング</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>すぐに</translation>
    </message>
    <message>
        <source>After a minute</source>
        <translation>1 分後</translation>
    </message>
    <message>
        <source>After 5 minutes</source>
        <translation>5 分後</translation>
    </message>
    <message>
        <source>After 15 minutes</source>
        <translation>15 分後</translation>
    </message>
    <message>
        <source>After 30 minutes</source>
        <translation>30 分後</translation>
    </message>
    <message>
        <source>After an hour</source>
        <translation>1 時間後</translation>
    </message>
    <message>
        <source>Quiet hours</source>
        <translation>通知しない時間帯</translation>
    </message>
    <message>
        <source>Quiet from</source>
        <translation>通知しない時間帯の開始</translation>
    </message>
    <message>
        <source>Quiet until</source>
        <translation>通知しない時間帯の終了</translation>
    </message>
    <message>
        <source>The test was delivered.</source>
        <translation>テストが届きました。</translation>
    </message>
</context>
<context>
    <name>BoardEditor</name>
    <message>
        <source>New lane…</source>
        <translation>新しいレーン…</translation>
    </message>
    <message>
        <source>Rename or describe…</source>
        <translation>名前と説明を変更…</translation>
    </message>
    <message>
        <source>Delete the board…</source>
        <translation>ボードを削除…</translation>
    </message>
    <message>
        <source>Counts as done</source>
        <translation>完了とみなす</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>前へ移動</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>後ろへ移動</translation>
    </message>
    <message>
        <source>Delete the lane…</source>
        <translation>レーンを削除…</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新しいボード</translation>
    </message>
    <message>
        <source>New lane</source>
        <translation>新しいレーン</translation>
    </message>
    <message>
        <source>Edit the board</source>
        <translation>ボードを編集</translation>
    </message>
    <message>
        <source>Edit the lane</source>
        <translation>レーンを編集</translation>
    </message>
    <message>
        <source>It must hold no issues. This cannot be undone.</source>
        <translation>課題が残っていると削除できません。元に戻すことはできません。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Backlog: agents leave it</source>
        <translation>バックログ: エージェントは着手しない</translation>
    </message>
    <message>
        <source>New board…</source>
        <translation>新しいボード…</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Lanes and the board</source>
        <translation>レーンとボード</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>Nothing is closed yet</source>
        <translation>クローズした課題はまだありません</translation>
    </message>
    <message>
        <source>No issues yet</source>
        <translation>課題はまだありません</translation>
    </message>
    <message>
        <source>Closed issues are kept here.</source>
        <translation>クローズした課題はここに残ります。</translation>
    </message>
    <message>
        <source>File the first one yourself, or let your gatekeeper draft it.</source>
        <translation>最初の課題を作成するか、ゲートキーパーに下書きさせましょう。</translation>
    </message>
    <message>
        <source>New issue</source>
        <translation>新しい課題</translation>
    </message>
    <message>
        <source>Import issues…</source>
        <translation>課題をインポート…</translation>
    </message>
</context>
<context>
    <name>BulkBar</name>
    <message>
        <source>%1 selected</source>
        <translation>%1 件選択中</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>割り当て</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>選択を解除</translation>
    </message>
</context>
<context>
    <name>CardDragger</name>
    <message numerus="yes">
        <source>%n issue(s)</source>
        <translation>
            <numerusform>%n 件の課題</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangeList</name>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>再オープン</translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Commented on</source>
        <translation>コメントあり</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>変更はありません。</translation>
    </message>
</context>
<context>
    <name>Chip</name>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
</context>
<context>
    <name>ClaimBadge</name>
    <message>
        <source>Stale</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>Claimed offline</source>
        <translation>オフラインで着手</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>着手済み</translation>
    </message>
    <message>
        <source>Its holder has been silent for longer than the lease, so another agent may take it.</source>
        <translation>担当からの応答が期限を過ぎたため、別のエージェントが引き受けられます。</translation>
    </message>
</context>
<context>
    <name>CodeOutline</name>
    <message>
        <source>All commits</source>
        <translation>すべてのコミット</translation>
    </message>
    <message>
        <source>Files: %1 of %2 reviewed</source>
        <translation>ファイル: %2 件中 %1 件レビュー済み</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation>戻る (Esc)</translation>
    </message>
    <message>
        <source>Whole goal</source>
        <translation>目標全体</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>左右に並べる</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Reading the changes…</source>
        <translation>変更を読み込み中…</translation>
    </message>
    <message>
        <source>No files changed</source>
        <translation>変更されたファイルはありません</translation>
    </message>
    <message>
        <source>No commits yet</source>
        <translation>コミットはまだありません</translation>
    </message>
    <message>
        <source>A commit shows here when its subject starts with the issue&apos;s ref, or it has a line “Epiq-Ref: REF”, in this repository or a linked one.</source>
        <translation>このリポジトリかリンク先で、件名が課題の参照コードで始まるか「Epiq-Ref: REF」の行を含むコミットがここに表示されます。</translation>
    </message>
    <message>
        <source>Fetch now</source>
        <translation>今すぐ取得</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
    <message>
        <source>Type a command, a project, or an issue&apos;s words or ref</source>
        <translation>コマンド、プロジェクト、課題の語句や参照コードを入力</translation>
    </message>
</context>
<context>
    <name>CommentComposer</name>
    <message>
        <source>Write a comment, or paste an image…</source>
        <translation>コメントを書くか、画像を貼り付け…</translation>
    </message>
    <message>
        <source>Agents and the gatekeeper can read this.</source>
        <translation>エージェントとゲートキーパーが読めます。</translation>
    </message>
    <message>
        <source>Attach an image…</source>
        <translation>画像を添付…</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
</context>
<context>
    <name>CommentItem</name>
    <message>
        <source>edited %1</source>
        <translation>%1 に編集</translation>
    </message>
    <message>
        <source>Change this comment</source>
        <translation>このコメントを変更</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>CommentRow</name>
    <message>
        <source>on lines that have changed since</source>
        <translation>その後変更された行について</translation>
    </message>
</context>
<context>
    <name>CommitBlock</name>
    <message>
        <source>May be another issue&apos;s</source>
        <translation>別の課題のものかもしれません</translation>
    </message>
</context>
<context>
    <name>CommitSummary</name>
    <message>
        <source>Ambiguous ref</source>
        <translation>あいまいな参照</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>マージ済み</translation>
    </message>
    <message>
        <source>Not merged</source>
        <translation>未マージ</translation>
    </message>
    <message>
        <source>Several issues have the ref that it names. Attach it by hand under Repositories.</source>
        <translation>同じ参照コードの課題が複数あります。「リポジトリ」で手動で関連付けてください。</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>%1 上</translation>
    </message>
</context>
<context>
    <name>ComparisonBlock</name>
    <message>
        <source>As given</source>
        <extracomment>Heads the order as a person gave it, beside the change that an agent proposes.</extracomment>
        <translation>元の指示</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>提案</translation>
    </message>
</context>
<context>
    <name>CopyBox</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
</context>
<context>
    <name>CriterionRow</name>
    <message>
        <source>Claimed met</source>
        <extracomment>Beside a criterion: the agent says that it holds. Nothing has checked that.</extracomment>
        <translation>達成と申告</translation>
    </message>
    <message>
        <source>Not claimed</source>
        <translation>申告なし</translation>
    </message>
</context>
<context>
    <name>CutOffPicker</name>
    <message>
        <source>Keep all that it has published</source>
        <translation>公開済みのものはすべて残す</translation>
    </message>
    <message>
        <source>Void the last hour too</source>
        <translation>直近 1 時間分も無効にする</translation>
    </message>
    <message>
        <source>Void the last day too</source>
        <translation>直近 1 日分も無効にする</translation>
    </message>
    <message>
        <source>Void the last week too</source>
        <translation>直近 1 週間分も無効にする</translation>
    </message>
</context>
<context>
    <name>DatePicker</name>
    <message>
        <source>A date, such as %1</source>
        <translation>日付 (例: %1)</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>明日</translation>
    </message>
    <message>
        <source>In a week</source>
        <translation>1 週間後</translation>
    </message>
    <message>
        <source>In two weeks</source>
        <translation>2 週間後</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>日付なし</translation>
    </message>
</context>
<context>
    <name>DiffRow</name>
    <message numerus="yes">
        <source>Show %n unchanged line(s)</source>
        <translation>
            <numerusform>変更のない %n 行を表示</numerusform>
        </translation>
    </message>
    <message>
        <source>A binary file: %1</source>
        <translation>バイナリファイル: %1</translation>
    </message>
    <message>
        <source>Too large to show: %1</source>
        <translation>大きすぎて表示できません: %1</translation>
    </message>
    <message>
        <source>A submodule. Its commits are not fetched.</source>
        <translation>サブモジュールです。そのコミットは取得しません。</translation>
    </message>
    <message>
        <source>Only its mode changed: %1 → %2</source>
        <translation>モードのみ変更: %1 → %2</translation>
    </message>
    <message>
        <source>No lines changed.</source>
        <translation>変更された行はありません。</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Check this machine</source>
        <translation>このマシンを診断</translation>
    </message>
    <message>
        <source>Checking Git, the remote, keys, the store and the clock…</source>
        <translation>Git、リモート、鍵、ストア、時計を確認中…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再確認</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>異常</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
</context>
<context>
    <name>EditableText</name>
    <message>
        <source>Rename (F2)</source>
        <translation>名前を変更 (F2)</translation>
    </message>
    <message>
        <source>Edit the description (E)</source>
        <translation>説明を編集 (E)</translation>
    </message>
    <message>
        <source>Someone changed this while you were editing. Saving replaces their version: “%1”</source>
        <translation>編集中に他の人が変更しました。保存すると次の内容を置き換えます:「%1」</translation>
    </message>
    <message>
        <source>Nobody has approved this text. Whatever you save reaches the gatekeeper as your own words.</source>
        <translation>この文章は未承認です。保存した内容はあなた自身の言葉としてゲートキーパーに届きます。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Description, in Markdown</source>
        <translation>説明 (Markdown)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>EstimatePicker</name>
    <message>
        <source>A number, in your team&apos;s unit</source>
        <translation>チームの単位での数値</translation>
    </message>
    <message>
        <source>No estimate</source>
        <translation>見積もりなし</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
    <message>
        <source>All issues</source>
        <translation>すべての課題</translation>
    </message>
    <message>
        <source>The audit trail</source>
        <translation>監査証跡</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>書き出すファイル</translation>
    </message>
</context>
<context>
    <name>ExposureView</name>
    <message>
        <source>Who was given this text?</source>
        <translation>この文章を受け取ったのは誰？</translation>
    </message>
    <message>
        <source>Behind the gate</source>
        <translation>ゲートの内側</translation>
    </message>
    <message>
        <source>The gatekeeper, on the host.</source>
        <translation>ホスト上のゲートキーパー。</translation>
    </message>
    <message>
        <source>There is no gatekeeper yet. An owner adds one under People.</source>
        <translation>ゲートキーパーはまだいません。オーナーが「メンバー」で追加します。</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>ゲート</translation>
    </message>
    <message>
        <source>People, who read everything and decide what passes.</source>
        <translation>すべてを読み、何を通すかを決める人。</translation>
    </message>
    <message>
        <source>Approved orders</source>
        <translation>承認済みの指示</translation>
    </message>
    <message>
        <source>Reports wait in the inbox</source>
        <translation>報告は受信箱で待機</translation>
    </message>
    <message>
        <source>The workflow repository</source>
        <translation>ワークフローリポジトリ</translation>
    </message>
    <message>
        <source>Anyone who can push can write here, and anyone who can fetch reads all of it.</source>
        <translation>プッシュできる人は誰でも書き込め、フェッチできる人はすべてを読めます。</translation>
    </message>
    <message>
        <source>Everything, with no gate</source>
        <translation>すべて (ゲートなし)</translation>
    </message>
    <message>
        <source>Anything, with no gate</source>
        <translation>何でも (ゲートなし)</translation>
    </message>
    <message>
        <source>Sandboxes</source>
        <translation>サンドボックス</translation>
    </message>
    <message>
        <source>Agents and auditors. Each reaches every other through the repository.</source>
        <translation>エージェントと監査役。リポジトリを通じて互いに連絡できます。</translation>
    </message>
    <message>
        <source>What %1 holds and can reach</source>
        <translation>%1 が持つものと到達できる先</translation>
    </message>
    <message>
        <source>Deaddrop cannot check this. A “yes” from the participant itself or from an owner counts.</source>
        <translation>Deaddrop では検証できません。本人かオーナーの「はい」が有効です。</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>申告</translation>
    </message>
    <message>
        <source>It can read private data, such as credentials or customers&apos; records</source>
        <translation>認証情報や顧客記録などの機密データを読める</translation>
    </message>
    <message>
        <source>It can send data somewhere other than the project&apos;s repositories</source>
        <translation>プロジェクトのリポジトリ以外にデータを送れる</translation>
    </message>
    <message>
        <source>Who sees what</source>
        <translation>誰に何が見えるか</translation>
    </message>
    <message>
        <source>Set a passphrase</source>
        <translation>パスフレーズを設定</translation>
    </message>
    <message>
        <source>There is no gate until the board is protected and this machine has joined it.</source>
        <translation>ボードを保護し、このマシンが参加するまで、ゲートはありません。</translation>
    </message>
    <message>
        <source>Going by what has been declared, no agent could be talked into sending private data out without a person seeing it first.</source>
        <translation>申告の内容によれば、人が先に確認することなく、エージェントが非公開データを外へ送らされることはありません。</translation>
    </message>
    <message>
        <source>Its drafts wait in your inbox</source>
        <translation>下書きは受信箱で待機します</translation>
    </message>
    <message>
        <source>What you approve, and status changes unseen</source>
        <translation>承認したものと、未確認の状態変更</translation>
    </message>
    <message>
        <source>Only what you approve</source>
        <translation>承認したものだけ</translation>
    </message>
</context>
<context>
    <name>FileHeading</name>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>名前変更</translation>
    </message>
    <message>
        <source>Show the lines</source>
        <translation>行を表示</translation>
    </message>
    <message>
        <source>Hide the lines</source>
        <translation>行を隠す</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>レビュー済み</translation>
    </message>
</context>
<context>
    <name>FilesBlock</name>
    <message>
        <source>Reading the changes…</source>
        <translation>変更を読み込み中…</translation>
    </message>
    <message>
        <source>The changed files</source>
        <translation>変更されたファイル</translation>
    </message>
    <message numerus="yes">
        <source>And %n more, below</source>
        <translation>
            <numerusform>ほか %n 件は下にあります</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Assignee</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>着手可能</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック中</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>着手済み</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>クローズ済み</translation>
    </message>
    <message>
        <source>Forget this view</source>
        <translation>このビューを削除</translation>
    </message>
    <message>
        <source>Save view</source>
        <translation>ビューを保存</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>このビューを保存</translation>
    </message>
    <message>
        <source>It is kept in the sidebar, on this machine.</source>
        <translation>このマシンのサイドバーに保存されます。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>期限超過</translation>
    </message>
    <message>
        <source>Change proposed</source>
        <translation>変更の提案あり</translation>
    </message>
    <message>
        <source>Words, or tag:bug OR tag:ux</source>
        <extracomment>&quot;tag:&quot; and &quot;OR&quot; are typed as they are, so leave them in English.</extracomment>
        <translation>語句、または tag:bug OR tag:ux</translation>
    </message>
</context>
<context>
    <name>FilterPicker</name>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
</context>
<context>
    <name>FlowCharts</name>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Sent back</source>
        <translation>差し戻し</translation>
    </message>
    <message>
        <source>Median wait for approval</source>
        <translation>承認待ち時間の中央値</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>フロー</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>日別</translation>
    </message>
    <message>
        <source>By agent</source>
        <translation>エージェント別</translation>
    </message>
    <message>
        <source>By goal</source>
        <translation>目標別</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 日間</translation>
    </message>
    <message>
        <source>14 days</source>
        <translation>14 日間</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 日間</translation>
    </message>
    <message>
        <source>90 days</source>
        <translation>90 日間</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未着手</translation>
    </message>
    <message>
        <source>Decisions for each finished task</source>
        <translation>完了したタスクあたりの判断数</translation>
    </message>
    <message>
        <source>Median time a task waited for a person</source>
        <translation>タスクが人を待った時間 (中央値)</translation>
    </message>
    <message>
        <source>Median time from filed to done</source>
        <translation>登録から完了までの時間 (中央値)</translation>
    </message>
    <message>
        <source>Issues in each stage</source>
        <translation>段階ごとの課題数</translation>
    </message>
</context>
<context>
    <name>FormDialog</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>GoalCard</name>
    <message>
        <source>Its issues</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%2 件中 %1 件完了</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Change this goal</source>
        <translation>この目標を変更</translation>
    </message>
    <message>
        <source>Add an issue…</source>
        <translation>課題を追加…</translation>
    </message>
    <message>
        <source>Delete the goal…</source>
        <translation>目標を削除…</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック中</translation>
    </message>
    <message>
        <source>Show them all</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Edit or set its date…</source>
        <translation>編集・日付の設定…</translation>
    </message>
</context>
<context>
    <name>GoalsView</name>
    <message>
        <source>New goal</source>
        <translation>新しい目標</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Edit the goal</source>
        <translation>目標を編集</translation>
    </message>
    <message>
        <source>No goals yet</source>
        <translation>目標はまだありません</translation>
    </message>
    <message>
        <source>A goal gathers issues, and shows their progress, their code and their critical path.</source>
        <translation>目標は課題をまとめ、進捗、コード、クリティカルパスを示します。</translation>
    </message>
    <message>
        <source>Add an issue to “%1”</source>
        <translation>「%1」に課題を追加</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Its issues stay. This cannot be undone.</source>
        <translation>課題は残ります。元に戻すことはできません。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Target date</source>
        <translation>目標日</translation>
    </message>
</context>
<context>
    <name>GraphAnswers</name>
    <message>
        <source>Holding up the most</source>
        <translation>影響の大きいブロッカー</translation>
    </message>
    <message>
        <source>Nothing blocks anything.</source>
        <translation>ブロックしているものはありません。</translation>
    </message>
    <message>
        <source>Ready to start: %1</source>
        <translation>着手可能: %1</translation>
    </message>
    <message>
        <source>All open work is blocked or claimed.</source>
        <translation>未完了の作業はすべてブロック中か着手済みです。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>循環</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>ありません。</translation>
    </message>
</context>
<context>
    <name>GraphChoice</name>
    <message>
        <source>holds up %1</source>
        <translation>%1 件を妨げています</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>フォーカス</translation>
    </message>
    <message>
        <source>Show only its neighbourhood</source>
        <translation>周辺だけを表示</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>展開</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折りたたむ</translation>
    </message>
    <message>
        <source>Its children</source>
        <translation>子の課題</translation>
    </message>
    <message>
        <source>Link…</source>
        <translation>リンク…</translation>
    </message>
    <message>
        <source>Remove link</source>
        <translation>リンクを削除</translation>
    </message>
</context>
<context>
    <name>GraphFilters</name>
    <message>
        <source>Around “%1”</source>
        <translation>「%1」の周辺</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>リポジトリ</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>着手可能</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック中</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>着手済み</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>要対応</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Finished work</source>
        <translation>完了した作業</translation>
    </message>
    <message>
        <source>Unlinked issues</source>
        <translation>リンクのない課題</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ノート</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>コミット</translation>
    </message>
    <message>
        <source>Repositories</source>
        <translation>リポジトリ</translation>
    </message>
    <message>
        <source>Mentions in text</source>
        <translation>本文中の言及</translation>
    </message>
</context>
<context>
    <name>GraphLegend</name>
    <message>
        <source>%1 of %2 on show</source>
        <translation>%2 件中 %1 件を表示</translation>
    </message>
    <message>
        <source>Running plan: %1 of %2 done</source>
        <translation>進行中の計画: %2 件中 %1 件完了</translation>
    </message>
</context>
<context>
    <name>GraphNavigator</name>
    <message>
        <source>Zoom out (−)</source>
        <translation>縮小 (−)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>拡大 (+)</translation>
    </message>
    <message>
        <source>Fit (0)</source>
        <translation>全体表示 (0)</translation>
    </message>
</context>
<context>
    <name>GraphView</name>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>クリティカルパス</translation>
    </message>
    <message>
        <source>The longest chain of unfinished work</source>
        <translation>未完了の作業の最も長い連鎖</translation>
    </message>
    <message>
        <source>What is ready, what holds up most, and loops</source>
        <translation>着手可能な作業、大きなブロッカー、循環</translation>
    </message>
    <message>
        <source>Find in the graph</source>
        <translation>グラフ内を検索</translation>
    </message>
    <message>
        <source>Nothing on show matches. Finished and unlinked work is under Show.</source>
        <translation>表示中の項目に一致しません。完了済みやリンクのない作業は「表示」から出せます。</translation>
    </message>
    <message>
        <source>Export as PNG or SVG…</source>
        <translation>PNG または SVG で書き出す…</translation>
    </message>
    <message>
        <source>Nothing here is linked yet. Drag from one card to another to say that it blocks, or belongs to, the other.</source>
        <translation>まだリンクがありません。カードから別のカードへドラッグすると、ブロックや親子の関係を作れます。</translation>
    </message>
    <message>
        <source>Graph. The arrow keys walk along its edges.</source>
        <translation>グラフ。矢印キーで辺をたどれます。</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>グラフを配置中…</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>表示するものがありません</translation>
    </message>
    <message>
        <source>The filters leave nothing, or all the work is finished.</source>
        <translation>フィルターに合うものがないか、作業がすべて完了しています。</translation>
    </message>
    <message>
        <source>File some issues and link them, and this shows what blocks what.</source>
        <translation>課題を作成してリンクすると、何が何をブロックしているかが表示されます。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 図 (*.svg)</translation>
    </message>
    <message>
        <source>What is next</source>
        <translation>次にやること</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>The agent on this machine that hands out work. It sees only what you approve.</source>
        <translation>このマシンで作業を割り振るエージェントです。あなたが承認したものだけを見ます。</translation>
    </message>
    <message>
        <source>Link a code repository</source>
        <translation>コードのリポジトリをリンク</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隠す</translation>
    </message>
    <message>
        <source>Five steps to working agents</source>
        <translation>エージェントが働き始めるまでの 5 ステップ</translation>
    </message>
    <message>
        <source>Put the project on a server</source>
        <translation>プロジェクトをサーバーに置く</translation>
    </message>
    <message>
        <source>Agents work there, and their commits show on their issues, ready to review.</source>
        <translation>エージェントはそこで作業し、コミットは課題に表示されてレビューできます。</translation>
    </message>
    <message>
        <source>Start the gatekeeper</source>
        <translation>ゲートキーパーを開始する</translation>
    </message>
    <message>
        <source>Start an agent</source>
        <translation>エージェントを開始する</translation>
    </message>
    <message>
        <source>It runs in a sandbox, and takes the orders that you approve.</source>
        <translation>サンドボックス内で動作し、あなたが承認した指示を引き受けます。</translation>
    </message>
    <message>
        <source>Ask for a plan</source>
        <translation>計画を依頼する</translation>
    </message>
    <message>
        <source>Say what you want. The gatekeeper drafts the orders, and you approve them in the inbox.</source>
        <translation>やりたいことを伝えてください。ゲートキーパーが指示を下書きし、あなたが受信箱で承認します。</translation>
    </message>
    <message>
        <source>Sandboxed agents reach it through Git, and in no other way. A folder on this machine does not count.</source>
        <translation>サンドボックス内のエージェントは Git 経由でのみアクセスします。このマシン上のフォルダーは対象外です。</translation>
    </message>
</context>
<context>
    <name>GuideStep</name>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>Go from issue to issue</source>
        <translation>課題間を移動</translation>
    </message>
    <message>
        <source>Open the issue</source>
        <translation>課題を開く</translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Move the card</source>
        <translation>カードを移動</translation>
    </message>
    <message>
        <source>Select the issue</source>
        <translation>課題を選択</translation>
    </message>
    <message>
        <source>Select all on show</source>
        <translation>表示中をすべて選択</translation>
    </message>
    <message>
        <source>Send or save</source>
        <translation>送信または保存</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Next, previous</source>
        <translation>次へ、前へ</translation>
    </message>
    <message>
        <source>Scroll down a page</source>
        <translation>1 ページ下へ</translation>
    </message>
    <message>
        <source>Scroll up a page</source>
        <translation>1 ページ上へ</translation>
    </message>
    <message>
        <source>Scroll a little</source>
        <translation>少しスクロール</translation>
    </message>
    <message>
        <source>Read on, then approve, accept or answer</source>
        <translation>続きを読み、承認・受け入れ・回答</translation>
    </message>
    <message>
        <source>Approve and let it run</source>
        <translation>承認して自動で進める</translation>
    </message>
    <message>
        <source>Request changes</source>
        <translation>修正を依頼</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>Reword</source>
        <translation>書き直す</translation>
    </message>
    <message>
        <source>Ask about it</source>
        <translation>質問する</translation>
    </message>
    <message>
        <source>Exact text</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>スヌーズ</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>Through a finished plan</source>
        <translation>完了した計画内を移動</translation>
    </message>
    <message>
        <source>Answer with that choice</source>
        <translation>その選択肢で回答</translation>
    </message>
</context>
<context>
    <name>HistoryList</name>
    <message>
        <source>Put back</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>No decisions yet</source>
        <translation>判断はまだありません</translation>
    </message>
    <message>
        <source>What people approve, answer and reject is listed here.</source>
        <translation>人が承認、回答、却下したものがここに並びます。</translation>
    </message>
    <message>
        <source>Put this back</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>It returns to the board. What had been approved returns to the gatekeeper, and the rest to the inbox.</source>
        <translation>ボードに戻ります。承認済みだったものはゲートキーパーへ、残りは受信箱へ戻ります。</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Withdraw…</source>
        <translation>取り消す…</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>元に戻す…</translation>
    </message>
    <message>
        <source>Overrode the auditors: %1</source>
        <translation>監査役の判定を上書き: %1</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>理由: %1</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import issues</source>
        <translation>課題をインポート</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>The file to import</source>
        <translation>インポートするファイル</translation>
    </message>
    <message>
        <source>From the JSON of “bd export”, “gh issue list” or Deaddrop, or CSV from Jira, Linear or a spreadsheet. The gatekeeper sees none of it until you adopt it.</source>
        <translation>「bd export」「gh issue list」や Deaddrop の JSON、または Jira、Linear、表計算の CSV から取り込みます。採用するまで、ゲートキーパーには何も見えません。</translation>
    </message>
    <message>
        <source>Choose the column that has the titles.</source>
        <translation>タイトルの入った列を選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>Also bring the changes to %n earlier issue(s)</source>
        <translation>
            <numerusform>以前の課題 %n 件の変更も取り込む</numerusform>
        </translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>ステータス</translation>
    </message>
</context>
<context>
    <name>InboxDialogs</name>
    <message>
        <source>Reject %1</source>
        <translation>%1を却下</translation>
    </message>
    <message>
        <source>It does not pass the gate. Its author can read your reason.</source>
        <translation>ゲートを通過しません。理由は作成者が読めます。</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>Nothing comes off the board, since this was never on it.</source>
        <translation>ボードに載ったことがないため、ボードからは何も消えません。</translation>
    </message>
    <message>
        <source>Reason (optional)</source>
        <translation>理由 (任意)</translation>
    </message>
    <message>
        <source>Let %1 run</source>
        <extracomment>%1 is the title of a plan, in quotation marks. Its agents go on with no further approval.</extracomment>
        <translation>%1を自動で進める</translation>
    </message>
    <message>
        <source>Approve and let it run</source>
        <translation>承認して自動で進める</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <extracomment>%1 is a title in quotation marks, or a count such as &quot;3 relays&quot;.</extracomment>
        <translation>%1 を元に戻す</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
</context>
<context>
    <name>InboxEmpty</name>
    <message>
        <source>There is no gate here yet</source>
        <translation>まだゲートがありません</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>該当するものはありません</translation>
    </message>
    <message>
        <source>Nothing needs you</source>
        <translation>対応が必要なものはありません</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>待機中のものはありません</translation>
    </message>
    <message>
        <source>Nothing is snoozed</source>
        <translation>スヌーズ中のものはありません</translation>
    </message>
    <message>
        <source>The inbox fills once the board is protected and this machine has joined it.</source>
        <translation>ボードを保護し、このマシンが参加すると、受信箱に届くようになります。</translation>
    </message>
    <message>
        <source>The gatekeeper&apos;s plans, and the agents&apos; questions and finished work, come here for you to decide.</source>
        <translation>ゲートキーパーの計画や、エージェントの質問と完了した作業が、判断のためにここへ届きます。</translation>
    </message>
    <message>
        <source>What agents do without asking for anything is listed here. The gatekeeper sees none of it until you approve it.</source>
        <translation>エージェントが何も求めずに行ったことがここに並びます。承認するまで、ゲートキーパーには見えません。</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>フィルターを解除</translation>
    </message>
    <message>
        <source>See what can wait</source>
        <translation>後回しにできるものを見る</translation>
    </message>
    <message>
        <source>Go to the board</source>
        <translation>ボードへ</translation>
    </message>
</context>
<context>
    <name>InboxRow</name>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>not signed</source>
        <translation>署名なし</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>%1 まで</translation>
    </message>
</context>
<context>
    <name>InboxRows</name>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>A filter: question, plan, result and so on.</extracomment>
        <translation>種類</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>受信箱</translation>
    </message>
    <message>
        <source>Open the issue</source>
        <translation>課題を開く</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
</context>
<context>
    <name>InboxTabs</name>
    <message>
        <source>Inbox</source>
        <translation>受信箱</translation>
    </message>
    <message>
        <source>Needs you</source>
        <extracomment>What waits for a decision of the person who reads this.</extracomment>
        <translation>要対応</translation>
    </message>
    <message>
        <source>Can wait</source>
        <extracomment>A tab of the inbox, for what needs no decision soon.</extracomment>
        <translation>後回し可</translation>
    </message>
    <message>
        <source>What agents did without asking for anything. The gatekeeper sees none of it until you approve it.</source>
        <translation>エージェントが何も求めずに行ったことです。承認するまで、ゲートキーパーには見えません。</translation>
    </message>
    <message>
        <source>Snoozed</source>
        <extracomment>A tab of the inbox, for what the person has put off.</extracomment>
        <translation>スヌーズ中</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
</context>
<context>
    <name>InboxView</name>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
</context>
<context>
    <name>IssueCard</name>
    <message>
        <source>Not approved</source>
        <extracomment>An agent wrote it, and no person has approved it yet. It does not mean rejected.</extracomment>
        <translation>未承認</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック中</translation>
    </message>
    <message>
        <source>%1 is silent</source>
        <translation>%1 は応答なし</translation>
    </message>
    <message>
        <source>Change proposed</source>
        <translation>変更の提案あり</translation>
    </message>
    <message>
        <source>Was due %1</source>
        <translation>期限は %1 でした</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>署名なし</translation>
    </message>
    <message>
        <source>Not adopted</source>
        <extracomment>A person has imported it, and it is no order yet.</extracomment>
        <translation>未採用</translation>
    </message>
</context>
<context>
    <name>IssueFacts</name>
    <message>
        <source>Lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>クローズ済み</translation>
    </message>
    <message>
        <source>Move to another lane (S)</source>
        <translation>別のレーンへ移動 (S)</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>担当</translation>
    </message>
    <message>
        <source>Assign (A)</source>
        <translation>割り当て (A)</translation>
    </message>
    <message>
        <source>A name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>作業者</translation>
    </message>
    <message>
        <source>Let another agent take it. The holder is told.</source>
        <translation>別のエージェントが引き受けられるようにします。現在の担当に通知されます。</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Tag (T)</source>
        <translation>タグ (T)</translation>
    </message>
    <message>
        <source>A tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Sub-issue</source>
        <translation>サブ課題</translation>
    </message>
    <message>
        <source>Remove link</source>
        <translation>リンクを削除</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>予定</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Priority (P)</source>
        <translation>優先度 (P)</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>Due date (U)</source>
        <translation>期限 (U)</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>見積もり</translation>
    </message>
    <message>
        <source>Estimate (I)</source>
        <translation>見積もり (I)</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>A button: take an order away from the agent that holds it.</extracomment>
        <translation>引き取る</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>Its value is the issue&apos;s key in the tracker that it came from.</extracomment>
        <translation>インポート元</translation>
    </message>
    <message>
        <source>With no key</source>
        <translation>キーなし</translation>
    </message>
</context>
<context>
    <name>IssueLine</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Select the issue</source>
        <translation>課題を選択</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック中</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>未承認</translation>
    </message>
    <message>
        <source>Change proposed</source>
        <translation>変更の提案あり</translation>
    </message>
    <message>
        <source>%1 of %2 sub-issues are done</source>
        <translation>サブ課題 %2 件中 %1 件が完了</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>署名なし</translation>
    </message>
    <message>
        <source>Not adopted</source>
        <translation>未採用</translation>
    </message>
</context>
<context>
    <name>IssueListView</name>
    <message>
        <source>List</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>By lane</source>
        <translation>レーン別</translation>
    </message>
    <message>
        <source>By assignee</source>
        <translation>担当者別</translation>
    </message>
    <message>
        <source>By goal</source>
        <translation>目標別</translation>
    </message>
    <message>
        <source>By tag</source>
        <translation>タグ別</translation>
    </message>
    <message>
        <source>By board</source>
        <translation>ボード別</translation>
    </message>
    <message>
        <source>Closed too</source>
        <translation>クローズ済みも</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Assignee</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>In lane</source>
        <translation>滞在時間</translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Issues</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>No issues yet</source>
        <translation>課題はまだありません</translation>
    </message>
    <message>
        <source>No issue matches</source>
        <translation>一致する課題はありません</translation>
    </message>
    <message>
        <source>File one, or bring yours from another tracker.</source>
        <translation>課題を作成するか、他のトラッカーから取り込みましょう。</translation>
    </message>
    <message>
        <source>Closed issues are left out unless you ask for them.</source>
        <translation>クローズ済みの課題は指定しない限り表示されません。</translation>
    </message>
    <message>
        <source>Import issues…</source>
        <translation>課題をインポート…</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>フィルターを解除</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>見積もり</translation>
    </message>
    <message>
        <source>By priority</source>
        <translation>優先度別</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>グループなし</translation>
    </message>
</context>
<context>
    <name>IssuePanel</name>
    <message>
        <source>Copy the ref</source>
        <translation>参照コードをコピー</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>再オープン</translation>
    </message>
    <message>
        <source>Close issue</source>
        <translation>課題をクローズ</translation>
    </message>
    <message>
        <source>Hide this panel (Esc)</source>
        <translation>パネルを隠す (Esc)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>No description.</source>
        <translation>説明はありません。</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>%1 set aside what %2 wrote, %3. %4</source>
        <translation>%1 が %2 の書き込みを除外しました (%3)。%4</translation>
    </message>
    <message>
        <source>someone</source>
        <translation>誰か</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.gif *.webp)</source>
        <translation>画像 (*.png *.jpg *.jpeg *.gif *.webp)</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier comment(s)</source>
        <translation>
            <numerusform>以前のコメント %n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>IssueSearch</name>
    <message>
        <source>Search by title or ref</source>
        <translation>タイトルか参照コードで検索</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join this project</source>
        <translation>このプロジェクトに参加</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>招待</translation>
    </message>
    <message>
        <source>Paste the invitation that an owner sent you. It tells this machine whom to trust. The owner then lets you in.</source>
        <translation>オーナーから届いた招待状を貼り付けてください。このマシンが誰を信頼するかが決まります。その後、オーナーが参加を許可します。</translation>
    </message>
</context>
<context>
    <name>LaneColumn</name>
    <message>
        <source>Change this lane</source>
        <translation>このレーンを変更</translation>
    </message>
    <message>
        <source>New issue in this lane</source>
        <translation>このレーンに課題を作成</translation>
    </message>
    <message>
        <source>No issues</source>
        <translation>課題なし</translation>
    </message>
</context>
<context>
    <name>LeaveBadge</name>
    <message>
        <source>No runner has confirmed this yet. One that is running hears of it within ten seconds.</source>
        <translation>まだランナーが確認していません。動作中のランナーには 10 秒以内に伝わります。</translation>
    </message>
    <message>
        <source>Stop requested</source>
        <translation>停止を要求済み</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>Pause requested</source>
        <translation>一時停止を要求済み</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
</context>
<context>
    <name>LineRemark</name>
    <message>
        <source>Say something about these lines…</source>
        <translation>これらの行にコメント…</translation>
    </message>
    <message>
        <source>%1, old lines %2</source>
        <translation>%1、変更前の %2 行目</translation>
    </message>
    <message>
        <source>%1, lines %2</source>
        <translation>%1、%2 行目</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>File an issue…</source>
        <translation>課題を作成…</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>File an issue about these lines</source>
        <translation>これらの行について課題を作成</translation>
    </message>
    <message>
        <source>The lines and your note become its description.</source>
        <translation>行とメモが課題の説明になります。</translation>
    </message>
    <message>
        <source>Create issue</source>
        <translation>課題を作成</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 の %2 行目</translation>
    </message>
    <message>
        <source>Your words are sent with these lines. Agents and the gatekeeper can read both.</source>
        <translation>コメントはこれらの行と一緒に送られます。エージェントとゲートキーパーはどちらも読めます。</translation>
    </message>
</context>
<context>
    <name>LinkDialog</name>
    <message>
        <source>Link “%1”</source>
        <translation>「%1」をリンク</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Search, or type LABEL#REF for an issue of a linked project</source>
        <translation>検索するか、リンク先の課題なら LABEL#REF を入力</translation>
    </message>
</context>
<context>
    <name>LinkKinds</name>
    <message>
        <source>Blocks</source>
        <translation>ブロックする</translation>
    </message>
    <message>
        <source>Parent of</source>
        <translation>親である</translation>
    </message>
    <message>
        <source>Relates to</source>
        <translation>関連する</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重複する</translation>
    </message>
    <message>
        <source>Found in</source>
        <translation>発見元</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>言及する</translation>
    </message>
    <message>
        <source>In the goal</source>
        <translation>目標に含む</translation>
    </message>
    <message>
        <source>Commit for</source>
        <translation>対応コミット</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>含む</translation>
    </message>
    <message>
        <source>Blocked by</source>
        <translation>ブロック元</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>親の課題</translation>
    </message>
    <message>
        <source>Duplicated by</source>
        <translation>重複元</translation>
    </message>
    <message>
        <source>Led to</source>
        <translation>派生先</translation>
    </message>
    <message>
        <source>Replaced by</source>
        <translation>後継</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>置き換え対象</translation>
    </message>
</context>
<context>
    <name>LocalRunnerRow</name>
    <message>
        <source>Not running</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>停止しています…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Remove from this machine…</source>
        <translation>このマシンから削除…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Start it to go on with “%1”, which it still holds.</source>
        <translation>担当したままの「%1」を続けるには起動してください。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Stop it before you remove it</source>
        <translation>削除する前に停止してください</translation>
    </message>
    <message>
        <source>Ends its program on this machine</source>
        <translation>このマシン上のプログラムを終了します</translation>
    </message>
</context>
<context>
    <name>LocalRunnersCard</name>
    <message>
        <source>Nothing is set up to run here. Start the gatekeeper, which drafts plans for you to approve, and one or more sandboxed agents to carry them out. They run until you stop them or quit Deaddrop.</source>
        <translation>ここで実行するものはまだありません。承認用の計画を下書きするゲートキーパーと、それを実行するサンドボックス内のエージェントを開始してください。停止するか Deaddrop を終了するまで動作します。</translation>
    </message>
    <message>
        <source>Remove %1 from this machine</source>
        <translation>%1 をこのマシンから削除</translation>
    </message>
    <message>
        <source>Its ticket is revoked, and its sandbox&apos;s files are deleted, with any work that it has not pushed. What it published stays.</source>
        <translation>チケットは失効し、サンドボックスのファイルは未プッシュの作業も含めて削除されます。公開済みのものは残ります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Its settings are deleted. It stays a member, and its drafts stay in the inbox.</source>
        <translation>設定は削除されます。メンバーのままで、下書きも受信箱に残ります。</translation>
    </message>
</context>
<context>
    <name>LoginTick</name>
    <message>
        <source>Start Deaddrop when I log in</source>
        <translation>ログイン時に Deaddrop を起動</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>%1 – Deaddrop</source>
        <translation>%1 – Deaddrop</translation>
    </message>
</context>
<context>
    <name>Markdown</name>
    <message>
        <source>Only web and mail links can be opened.</source>
        <translation>開けるのはウェブとメールのリンクだけです。</translation>
    </message>
    <message>
        <source>Open this link?</source>
        <translation>このリンクを開きますか？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
</context>
<context>
    <name>MarkdownEditor</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
</context>
<context>
    <name>MemberDialogs</name>
    <message>
        <source>Let %1 in</source>
        <translation>%1 の参加を許可</translation>
    </message>
    <message>
        <source>Change the role of %1</source>
        <translation>%1 の役割を変更</translation>
    </message>
    <message>
        <source>Anyone who can push can ask under any name. Check this fingerprint against the one shown on the machine that joined. It asks to be: %1.</source>
        <translation>プッシュできる人は誰でも好きな名前で申請できます。この指紋を、参加したマシンの表示と照合してください。希望する役割: %1。</translation>
    </message>
    <message>
        <source>Let in</source>
        <extracomment>Make a member of someone who has asked to join.</extracomment>
        <translation>参加を許可</translation>
    </message>
    <message>
        <source>Change role</source>
        <translation>役割を変更</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Decline %1</source>
        <translation>%1 を断る</translation>
    </message>
    <message>
        <source>Revoke %1</source>
        <translation>%1 を失効</translation>
    </message>
    <message>
        <source>The request disappears. The key can ask again.</source>
        <translation>申請は消えます。この鍵は再び申請できます。</translation>
    </message>
    <message>
        <source>This cannot be undone. Nothing that the key signs from now on will count. It does not take away access to the Git server: do that there.</source>
        <translation>元に戻すことはできません。今後この鍵で署名されたものは無効です。Git サーバーへのアクセス権は残るため、サーバー側で削除してください。</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>断る</translation>
    </message>
    <message>
        <source>Revoke for good</source>
        <translation>永久に失効</translation>
    </message>
    <message>
        <source>Nothing comes off the board. What people have approved stays.</source>
        <translation>ボードから外れるものはありません。人が承認したものは残ります。</translation>
    </message>
</context>
<context>
    <name>MemberRow</name>
    <message>
        <source>working on %1</source>
        <translation>%1 を作業中</translation>
    </message>
    <message>
        <source>done with %1</source>
        <translation>%1 を完了</translation>
    </message>
    <message>
        <source>silent on %1, last seen %2</source>
        <translation>%1 で応答なし、最終確認 %2</translation>
    </message>
    <message>
        <source>you</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>on this machine</source>
        <translation>このマシン上</translation>
    </message>
    <message>
        <source>asked %1</source>
        <translation>申請 %1</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>接続…</translation>
    </message>
    <message>
        <source>Role…</source>
        <translation>役割…</translation>
    </message>
    <message>
        <source>Decline…</source>
        <translation>断る…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>失効…</translation>
    </message>
    <message>
        <source>failed on %1</source>
        <translation>%1 で失敗</translation>
    </message>
    <message>
        <source>waiting for an answer on %1</source>
        <translation>%1 の回答待ち</translation>
    </message>
    <message>
        <source>founder</source>
        <translation>創設者</translation>
    </message>
    <message>
        <source>Let in…</source>
        <translation>参加を許可…</translation>
    </message>
</context>
<context>
    <name>MovedOrCopiedDialog</name>
    <message>
        <source>Has the project moved, or is this a copy?</source>
        <translation>プロジェクトは移転しましたか、それともこれはコピーですか?</translation>
    </message>
    <message>
        <source>Start a new project</source>
        <translation>新しいプロジェクトを開始</translation>
    </message>
    <message>
        <source>Confirm and sync</source>
        <translation>確定して同期</translation>
    </message>
    <message>
        <source>It has moved</source>
        <translation>移転した</translation>
    </message>
    <message>
        <source>It stays the same project, with the same members. All of it, unpublished writes included, goes to the new address from now on.</source>
        <translation>同じメンバーの同じプロジェクトのままです。今後は未公開の書き込みも含め、すべて新しいアドレスに送られます。</translation>
    </message>
    <message>
        <source>This is a fork or a template</source>
        <translation>フォークまたはテンプレートである</translation>
    </message>
    <message>
        <source>It becomes a project of its own, with the board but none of the members. The original is left as it is.</source>
        <translation>ボードを引き継ぎ、メンバーは引き継がない独立したプロジェクトになります。元のプロジェクトは変わりません。</translation>
    </message>
</context>
<context>
    <name>Msg</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>%1 に書き込めませんでした: %2。</translation>
    </message>
    <message>
        <source>Check that the disk has room and that the folder is writable.</source>
        <translation>ディスクの空きとフォルダーの書き込み権限を確認してください。</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>フォルダーを作成できません</translation>
    </message>
    <message>
        <source>it cannot be replaced</source>
        <translation>置き換えられません</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>The address holds a user name or a password, which every member could read.</source>
        <translation>アドレスにユーザー名かパスワードが含まれており、全メンバーに見えてしまいます。</translation>
    </message>
    <message>
        <source>Leave it out, and let Git&apos;s credential helper supply it.</source>
        <translation>それは省き、Git の認証ヘルパーに任せてください。</translation>
    </message>
    <message>
        <source>The address is not a plain https, http, ssh or git URL.</source>
        <translation>アドレスが通常の https、http、ssh、git の URL ではありません。</translation>
    </message>
    <message>
        <source>Use one such as https://example.org/acme/api.git or git@example.org:acme/api.git.</source>
        <translation>https://example.org/acme/api.git や git@example.org:acme/api.git の形式にしてください。</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>The description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>The comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>The tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>The reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1が空です。</translation>
    </message>
    <message>
        <source>%1 is too long: %2 characters, and the limit is %3.</source>
        <translation>%1が長すぎます: %2 文字 (上限は %3)。</translation>
    </message>
    <message>
        <source>Shorten it and try again.</source>
        <translation>短くして再試行してください。</translation>
    </message>
    <message>
        <source>“%1” is locked and cannot be changed.</source>
        <translation>「%1」はロックされていて変更できません。</translation>
    </message>
    <message>
        <source>The project has no Closed lane.</source>
        <translation>プロジェクトに Closed レーンがありません。</translation>
    </message>
    <message>
        <source>No issue has the ref “%1”.</source>
        <translation>参照コード「%1」の課題はありません。</translation>
    </message>
    <message>
        <source>A ref is the seven characters shown beside an issue&apos;s title.</source>
        <translation>参照コードは課題のタイトルの横にある 7 文字です。</translation>
    </message>
    <message>
        <source>The ref “%1” is ambiguous: several issues have it.</source>
        <translation>参照コード「%1」の課題が複数あります。</translation>
    </message>
    <message>
        <source>Use a full id: %1.</source>
        <translation>完全な ID を使ってください: %1。</translation>
    </message>
    <message>
        <source>There is no lane “%1”.</source>
        <translation>レーン「%1」はありません。</translation>
    </message>
    <message>
        <source>The lanes are: %1.</source>
        <translation>レーン: %1。</translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Several lanes are called “%1”.</source>
        <translation>「%1」という名前のレーンが複数あります。</translation>
    </message>
    <message>
        <source>Use a ref: %1.</source>
        <translation>参照コードを使ってください: %1。</translation>
    </message>
    <message>
        <source>There is no board “%1”.</source>
        <translation>ボード「%1」はありません。</translation>
    </message>
    <message>
        <source>The boards are: %1.</source>
        <translation>ボード: %1。</translation>
    </message>
    <message>
        <source>The project has no lane to put an issue in.</source>
        <translation>課題を入れるレーンがありません。</translation>
    </message>
    <message>
        <source>There is a goal “%1” already.</source>
        <translation>目標「%1」はすでにあります。</translation>
    </message>
    <message>
        <source>Another tag is called “%1” now.</source>
        <translation>現在は別のタグが「%1」という名前です。</translation>
    </message>
    <message>
        <source>“%1” is not an email address.</source>
        <translation>「%1」はメールアドレスではありません。</translation>
    </message>
    <message>
        <source>That address is not linked to that contributor.</source>
        <translation>そのアドレスはその参加者に関連付けられていません。</translation>
    </message>
    <message>
        <source>Only whoever made a link, or its subject, may remove it.</source>
        <translation>関連付けを削除できるのは、作成者か本人だけです。</translation>
    </message>
    <message>
        <source>Only its author may change a comment.</source>
        <translation>コメントを変更できるのは作成者だけです。</translation>
    </message>
    <message>
        <source>That comment has been deleted.</source>
        <translation>そのコメントは削除されています。</translation>
    </message>
    <message>
        <source>An attachment may be at most 500 KiB.</source>
        <translation>添付ファイルは 500 KiB までです。</translation>
    </message>
    <message>
        <source>An attachment must be a PNG, JPEG, GIF or WebP image that can be read.</source>
        <translation>添付できるのは読み取り可能な PNG、JPEG、GIF、WebP 画像です。</translation>
    </message>
    <message>
        <source>“%1” is no command or argument here.</source>
        <translation>「%1」はここで使えるコマンドでも引数でもありません。</translation>
    </message>
    <message>
        <source>A command is required.</source>
        <translation>コマンドが必要です。</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>「%1 --help」を参照してください。</translation>
    </message>
    <message>
        <source>Protect this board?</source>
        <translation>このボードを保護しますか？</translation>
    </message>
    <message>
        <source>A root calling itself “%1” has the fingerprint %2. Has an owner given you the same one?</source>
        <translation>「%1」を名乗るルートの指紋は %2 です。オーナーから受け取ったものと同じですか？</translation>
    </message>
    <message>
        <source>warning:</source>
        <translation>警告:</translation>
    </message>
    <message>
        <source>Corrupt lines were skipped. “deaddrop status” says where they are.</source>
        <translation>壊れた行を読み飛ばしました。場所は「deaddrop status」で確認できます。</translation>
    </message>
    <message>
        <source>Without a terminal, set DEADDROP_NEW_PASSPHRASE; empty means none.</source>
        <translation>端末がない場合は DEADDROP_NEW_PASSPHRASE を設定してください。空ならパスフレーズなしです。</translation>
    </message>
    <message>
        <source>Once more:</source>
        <translation>もう一度:</translation>
    </message>
    <message>
        <source>The two passphrases differ, so nothing was changed.</source>
        <translation>パスフレーズが一致しないため、変更していません。</translation>
    </message>
    <message>
        <source>Passphrase for the key of %1:</source>
        <translation>%1 の鍵のパスフレーズ:</translation>
    </message>
    <message>
        <source>error:</source>
        <translation>エラー:</translation>
    </message>
    <message>
        <source>The board after two weeks of work:</source>
        <translation>2 週間の作業後のボード:</translation>
    </message>
    <message>
        <source>What needs you. One of these is hostile:</source>
        <translation>対応が必要なもの。このうち 1 つは悪意があります:</translation>
    </message>
    <message>
        <source>It files an order, which cannot leave by itself:</source>
        <translation>指示を作成しますが、そのままでは外に出ません:</translation>
    </message>
    <message>
        <source>You approve the order:</source>
        <translation>あなたが指示を承認します:</translation>
    </message>
    <message>
        <source>In its own clone and home, it syncs…</source>
        <translation>自分のクローンとホームで同期し…</translation>
    </message>
    <message>
        <source>…reports…</source>
        <translation>…報告し…</translation>
    </message>
    <message>
        <source>…and publishes:</source>
        <translation>…公開します:</translation>
    </message>
    <message>
        <source>You sync:</source>
        <translation>あなたが同期します:</translation>
    </message>
    <message>
        <source>It cannot see the report yet:</source>
        <translation>報告はまだ見えません:</translation>
    </message>
    <message>
        <source>You approve the report:</source>
        <translation>あなたが報告を承認します:</translation>
    </message>
    <message>
        <source>Only now can it read it:</source>
        <translation>これで初めて読めます:</translation>
    </message>
    <message>
        <source>The demo is ready. Try:</source>
        <translation>デモの準備ができました。お試しください:</translation>
    </message>
    <message>
        <source>Epiq&apos;s tools have no roles and are never for a gatekeeper, and only they take a NAME.</source>
        <translation>Epiq のツールに役割はなく、ゲートキーパーは使えません。NAME を取るのは Epiq のツールだけです。</translation>
    </message>
    <message>
        <source>No repository is linked. Link one with “deaddrop repo add”.</source>
        <translation>リンクされたリポジトリはありません。「deaddrop repo add」でリンクします。</translation>
    </message>
    <message>
        <source>not fetched</source>
        <translation>未取得</translation>
    </message>
    <message>
        <source>commits: %1</source>
        <translation>コミット: %1</translation>
    </message>
    <message>
        <source>Branches left out, for their names or their number: %1.</source>
        <translation>名前や数のため除外したブランチ: %1。</translation>
    </message>
    <message>
        <source>%1 was force-pushed from %2 to %3, seen %4.</source>
        <translation>%1 が %2 から %3 へ強制プッシュされました (%4 に検出)。</translation>
    </message>
    <message>
        <source>No commits. “deaddrop repo fetch” brings new ones.</source>
        <translation>コミットはありません。「deaddrop repo fetch」で取得できます。</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>マージ済み</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>%1 上</translation>
    </message>
    <message>
        <source>ambiguous ref</source>
        <translation>あいまいな参照</translation>
    </message>
    <message>
        <source>attached to %1</source>
        <translation>%1 に関連付け済み</translation>
    </message>
    <message>
        <source>reviewed</source>
        <translation>レビュー済み</translation>
    </message>
    <message>
        <source>→ out</source>
        <translation>→ 送信</translation>
    </message>
    <message>
        <source>← in</source>
        <translation>← 受信</translation>
    </message>
    <message>
        <source>needs you</source>
        <translation>要対応</translation>
    </message>
    <message>
        <source>quiet</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 から</translation>
    </message>
    <message>
        <source>project settings</source>
        <translation>プロジェクト設定</translation>
    </message>
    <message>
        <source>Policy wants auditors&apos; passes first.</source>
        <translation>ポリシーにより、先に監査役の合格が必要です。</translation>
    </message>
    <message>
        <source>No relay is waiting.</source>
        <translation>待機中の中継はありません。</translation>
    </message>
    <message>
        <source>Decided 1 relay.</source>
        <translation>1 件の中継を処理しました。</translation>
    </message>
    <message>
        <source>Decided %1 relays.</source>
        <translation>%1 件の中継を処理しました。</translation>
    </message>
    <message>
        <source>Published.</source>
        <translation>公開しました。</translation>
    </message>
    <message>
        <source>Nothing has been decided yet.</source>
        <translation>決定はまだありません。</translation>
    </message>
    <message>
        <source>override: %1</source>
        <translation>上書き: %1</translation>
    </message>
    <message>
        <source> (automatic)</source>
        <translation> (自動)</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>private data</source>
        <translation>機密データ</translation>
    </message>
    <message>
        <source>way out</source>
        <translation>外部への経路</translation>
    </message>
    <message>
        <source>untrusted input</source>
        <translation>信頼できない入力</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>assumed from its role</source>
        <translation>役割から推定</translation>
    </message>
    <message>
        <source>no gate</source>
        <translation>ゲートなし</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>released to every reader of the repository by %1, %2</source>
        <translation>%1 がリポジトリの全読者に公開 (%2)</translation>
    </message>
    <message>
        <source>released to the gatekeeper by %1, %2</source>
        <translation>%1 がゲートキーパーに公開 (%2)</translation>
    </message>
    <message>
        <source>never left the outbox in this form</source>
        <translation>この形では送信箱から出ていません</translation>
    </message>
    <message>
        <source>taken off the board by %1, %2</source>
        <translation>%1 がボードから除外 (%2)</translation>
    </message>
    <message>
        <source>That text is nowhere in the project.</source>
        <translation>その文章はプロジェクト内にありません。</translation>
    </message>
    <message>
        <source>No faults.</source>
        <translation>異常はありません。</translation>
    </message>
    <message>
        <source>There are faults.</source>
        <translation>異常があります。</translation>
    </message>
    <message>
        <source>Checked %1 events, %2 of them unverified, and %3 records.</source>
        <translation>イベント %1 件 (うち未検証 %2 件) と記録 %3 件を確認しました。</translation>
    </message>
    <message>
        <source>Lines that it would take: %1.</source>
        <translation>対象になる行: %1。</translation>
    </message>
    <message>
        <source>Lines quarantined: %1.</source>
        <translation>隔離した行: %1。</translation>
    </message>
    <message>
        <source>holds up %1</source>
        <translation>%1 件を妨げています</translation>
    </message>
    <message>
        <source>The graph is empty.</source>
        <translation>グラフは空です。</translation>
    </message>
    <message>
        <source>Nothing is held up.</source>
        <translation>妨げられているものはありません。</translation>
    </message>
    <message>
        <source>There are no loops.</source>
        <translation>循環はありません。</translation>
    </message>
    <message>
        <source>A loop of %1:</source>
        <translation>%1 件の循環:</translation>
    </message>
    <message>
        <source>No issue matches.</source>
        <translation>一致する課題はありません。</translation>
    </message>
    <message>
        <source>It waits in the outbox until a person approves it.</source>
        <translation>人が承認するまで送信箱で待機します。</translation>
    </message>
    <message>
        <source>Read that work with “deaddrop relay list”, and clear it with “deaddrop relay approve %1”.</source>
        <translation>「deaddrop relay list」で内容を読み、「deaddrop relay approve %1」で承認してください。</translation>
    </message>
    <message>
        <source>Commented on %1.</source>
        <translation>%1 にコメントしました。</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>filed</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>trust</source>
        <translation>信頼</translation>
    </message>
    <message>
        <source>gatekeeper</source>
        <translation>ゲートキーパー</translation>
    </message>
    <message>
        <source>cannot see this issue</source>
        <translation>この課題は見えません</translation>
    </message>
    <message>
        <source>sees it differently: %1</source>
        <translation>違って見えています: %1</translation>
    </message>
    <message>
        <source>%1 set aside words of %2</source>
        <translation>%1 が %2 の書き込みを除外</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>まだ何も起きていません。</translation>
    </message>
    <message>
        <source>The outbox is empty.</source>
        <translation>送信箱は空です。</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>ありません。</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%2 件中 %1 件完了</translation>
    </message>
    <message>
        <source>%1 open</source>
        <extracomment>These count issues.</extracomment>
        <translation>未完了 %1 件</translation>
    </message>
    <message>
        <source>No issue differs.</source>
        <translation>差のある課題はありません。</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>lead time, h</source>
        <translation>リードタイム (時間)</translation>
    </message>
    <message>
        <source>sent back</source>
        <translation>差し戻し</translation>
    </message>
    <message>
        <source>wait for approval, h</source>
        <translation>承認待ち (時間)</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Rows written to %1: %2.</source>
        <translation>%1 に書き出した行: %2。</translation>
    </message>
    <message>
        <source>alarm</source>
        <translation>警報</translation>
    </message>
    <message>
        <source>Protecting this board clears all of the above for the gatekeeper: %1 issues, %2 events (baseline %3).</source>
        <translation>保護すると、上記すべてがゲートキーパーに公開されます: 課題 %1 件、イベント %2 件 (基準 %3)。</translation>
    </message>
    <message>
        <source>Project %1 is protected, and you are its root.</source>
        <translation>プロジェクト %1 を保護しました。あなたがルートです。</translation>
    </message>
    <message>
        <source>Its %1 existing events are cleared as a baseline.</source>
        <translation>既存のイベント %1 件を基準として承認しました。</translation>
    </message>
    <message>
        <source>Root fingerprint:</source>
        <translation>ルートの指紋:</translation>
    </message>
    <message>
        <source>Next: “deaddrop member add NAME --role gatekeeper”, “deaddrop invite”, and “deaddrop key backup FILE”.</source>
        <translation>次の手順:「deaddrop member add NAME --role gatekeeper」「deaddrop invite」「deaddrop key backup FILE」。</translation>
    </message>
    <message>
        <source>Pinned the root</source>
        <translation>ルートを固定しました</translation>
    </message>
    <message>
        <source>%1 is enrolled as %2.</source>
        <translation>%1 は %2 として登録済みです。</translation>
    </message>
    <message>
        <source>%1 has asked to be enrolled. An owner syncs, and then runs:</source>
        <translation>%1 が登録を申請しました。オーナーは同期してから次を実行します:</translation>
    </message>
    <message>
        <source>Up to date.</source>
        <translation>最新です。</translation>
    </message>
    <message>
        <source>Received %1, published %2.</source>
        <translation>受信 %1 件、公開 %2 件。</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>%1 件を復元しました。</translation>
    </message>
    <message>
        <source>You no longer hold %1: %2 took it or released it.</source>
        <translation>%1 はもうあなたの担当ではありません。%2 が引き受けたか解放しました。</translation>
    </message>
    <message>
        <source>project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>remote</source>
        <translation>リモート</translation>
    </message>
    <message>
        <source>you</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>not enrolled</source>
        <translation>未登録</translation>
    </message>
    <message>
        <source>root</source>
        <translation>ルート</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>ゲート</translation>
    </message>
    <message>
        <source>this machine has pinned no root, so all is unverified; run “deaddrop join”</source>
        <translation>ルートが未固定のため、すべて未検証です。「deaddrop join」を実行してください</translation>
    </message>
    <message>
        <source>none: nobody has protected this board; “deaddrop init” does</source>
        <translation>なし: ボードは未保護です。「deaddrop init」で保護できます</translation>
    </message>
    <message>
        <source>events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>unpublished</source>
        <translation>未公開</translation>
    </message>
    <message>
        <source>relays</source>
        <translation>中継</translation>
    </message>
    <message>
        <source>need a person</source>
        <translation>人の対応が必要</translation>
    </message>
    <message>
        <source>on this machine</source>
        <translation>このマシン上</translation>
    </message>
    <message>
        <source>asks to be %1</source>
        <translation>%1 を希望</translation>
    </message>
    <message>
        <source>No members: this machine has pinned no root. Run “deaddrop join” or “deaddrop init”.</source>
        <translation>メンバーなし: ルートが未固定です。「deaddrop join」か「deaddrop init」を実行してください。</translation>
    </message>
    <message>
        <source>To use it:</source>
        <translation>使い方:</translation>
    </message>
    <message>
        <source>clone %1, and there run “deaddrop join --root %2”.</source>
        <translation>%1 をクローンし、そこで「deaddrop join --root %2」を実行します。</translation>
    </message>
    <message>
        <source>Nobody holds it now.</source>
        <translation>現在は誰も担当していません。</translation>
    </message>
    <message>
        <source>%1 holds it.</source>
        <translation>%1 が作業中です。</translation>
    </message>
    <message>
        <source>%1 holds it provisionally.</source>
        <translation>%1 が暫定的に作業中です。</translation>
    </message>
    <message>
        <source>No agent is enrolled.</source>
        <translation>登録済みのエージェントはいません。</translation>
    </message>
    <message>
        <source>Nothing arrived.</source>
        <translation>何も届いていません。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
    <message>
        <source>Held by %1 (%2).</source>
        <translation>%1 が作業中 (%2)。</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>%1 に書き出しました。</translation>
    </message>
    <message>
        <source>%1 already holds something.</source>
        <translation>%1 は空ではありません。</translation>
    </message>
    <message>
        <source>Give the demo a new or empty folder.</source>
        <translation>デモには新規か空のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Playing day %1 of 14…</source>
        <translation>14 日中 %1 日目を再生中…</translation>
    </message>
    <message>
        <source>The image cannot be shown.</source>
        <translation>画像を表示できません。</translation>
    </message>
    <message>
        <source>Needs you</source>
        <extracomment>What waits for a decision of the person who reads this.</extracomment>
        <translation>要対応</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック中</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>着手済み</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>着手可能</translation>
    </message>
    <message>
        <source>‹image›</source>
        <translation>‹画像›</translation>
    </message>
    <message>
        <source>No project is open.</source>
        <translation>プロジェクトが開かれていません。</translation>
    </message>
    <message>
        <source>That name cannot be a folder&apos;s.</source>
        <translation>その名前はフォルダーに使えません。</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>別のものを選んでください。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>フォルダー %1 がありません。</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>パスを確認してください。</translation>
    </message>
    <message>
        <source>%1 is not a Git repository, nor inside one.</source>
        <translation>%1 は Git リポジトリでも、その中でもありません。</translation>
    </message>
    <message>
        <source>Choose a clone of the workflow repository, or make one with “git init”.</source>
        <translation>ワークフローリポジトリのクローンを選ぶか、「git init」で作成してください。</translation>
    </message>
    <message>
        <source>Choose a new or empty folder.</source>
        <translation>新規か空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Your changes are saved on this machine, and the next sync will publish them.</source>
        <translation>変更はこのマシンに保存済みで、次の同期で公開されます。</translation>
    </message>
    <message>
        <source>%1 stopped answering.</source>
        <translation>%1 が応答しなくなりました。</translation>
    </message>
    <message>
        <source>%1 refused the push.</source>
        <translation>%1 がプッシュを拒否しました。</translation>
    </message>
    <message>
        <source>Ask its administrator to allow ordinary pushes to the state branch.</source>
        <translation>状態ブランチへの通常のプッシュを許可するよう管理者に依頼してください。</translation>
    </message>
    <message>
        <source>A proxy refused the request to %1.</source>
        <translation>プロキシが %1 への要求を拒否しました。</translation>
    </message>
    <message>
        <source>Check the proxy&apos;s rules for this repository.</source>
        <translation>このリポジトリに対するプロキシの規則を確認してください。</translation>
    </message>
    <message>
        <source>The certificate of %1 could not be verified.</source>
        <translation>%1 の証明書を検証できませんでした。</translation>
    </message>
    <message>
        <source>If a private authority issued it, set GIT_SSL_CAINFO or Git&apos;s http.sslCAInfo.</source>
        <translation>独自の認証局の場合は GIT_SSL_CAINFO か Git の http.sslCAInfo を設定してください。</translation>
    </message>
    <message>
        <source>The SSH host key of %1 is unknown or has changed.</source>
        <translation>%1 の SSH ホスト鍵が不明か、変更されています。</translation>
    </message>
    <message>
        <source>Try again from the window to confirm it, or connect once with ssh in a terminal.</source>
        <translation>ウィンドウから再試行して確認するか、端末で一度 ssh 接続してください。</translation>
    </message>
    <message>
        <source>%1 did not accept your credentials.</source>
        <translation>%1 が認証情報を受け付けませんでした。</translation>
    </message>
    <message>
        <source>Set up a Git credential helper or an SSH key that may use it.</source>
        <translation>Git の認証ヘルパーか、権限のある SSH 鍵を設定してください。</translation>
    </message>
    <message>
        <source>There is no repository at %1.</source>
        <translation>%1 にリポジトリがありません。</translation>
    </message>
    <message>
        <source>Check the address, and that your account may see it.</source>
        <translation>アドレスとアカウントの閲覧権限を確認してください。</translation>
    </message>
    <message>
        <source>%1 is not an https, http, ssh or git address.</source>
        <translation>%1 は https、http、ssh、git のアドレスではありません。</translation>
    </message>
    <message>
        <source>Set origin to such an address, or to a folder&apos;s own path.</source>
        <translation>origin をそのようなアドレスか、フォルダーのパスに設定してください。</translation>
    </message>
    <message>
        <source>A disk is full or read-only, so the exchange with %1 failed.</source>
        <translation>ディスクが満杯か読み取り専用のため、%1 とのやり取りに失敗しました。</translation>
    </message>
    <message>
        <source>Make room and try again.</source>
        <translation>空きを作って再試行してください。</translation>
    </message>
    <message>
        <source>%1 answered, and then dropped the connection.</source>
        <translation>%1 は応答した後に接続を切りました。</translation>
    </message>
    <message>
        <source>Could not reach %1.</source>
        <translation>%1 に接続できませんでした。</translation>
    </message>
    <message>
        <source>The “git” program was not found, and this remote needs it.</source>
        <translation>このリモートに必要な「git」が見つかりません。</translation>
    </message>
    <message>
        <source>Your changes are saved on this machine.</source>
        <translation>変更はこのマシンに保存済みです。</translation>
    </message>
    <message>
        <source>Install Git for Windows from git-scm.com, or with “winget install Git.Git”.</source>
        <translation>git-scm.com または「winget install Git.Git」で Git for Windows をインストールしてください。</translation>
    </message>
    <message>
        <source>Install Git by running “xcode-select --install” in Terminal.</source>
        <translation>ターミナルで「xcode-select --install」を実行して Git をインストールしてください。</translation>
    </message>
    <message>
        <source>Install your distribution&apos;s “git” package.</source>
        <translation>ディストリビューションの「git」パッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>Git said: “%1”</source>
        <translation>Git の出力:「%1」</translation>
    </message>
    <message>
        <source>The exchange with %1 failed.</source>
        <translation>%1 とのやり取りに失敗しました。</translation>
    </message>
    <message>
        <source>Reading %1 took too much time or memory.</source>
        <translation>%1 の読み取りに時間かメモリがかかりすぎました。</translation>
    </message>
    <message>
        <source>The project stays usable as it was. Check the repository with “git fsck”.</source>
        <translation>プロジェクトは引き続き使えます。「git fsck」でリポジトリを確認してください。</translation>
    </message>
    <message>
        <source>A worktree of %1 has the state branch checked out, as Epiq does, so Deaddrop will not move it.</source>
        <translation>%1 のワークツリーが (Epiq のように) 状態ブランチをチェックアウトしているため、Deaddrop は更新しません。</translation>
    </message>
    <message>
        <source>Your changes are saved on this machine. Add a remote named origin, and both tools can meet there.</source>
        <translation>変更はこのマシンに保存済みです。origin というリモートを追加すると、両方のツールがそこで同期できます。</translation>
    </message>
    <message>
        <source>A Git object could not be read or written: %1.</source>
        <translation>Git オブジェクトを読み書きできませんでした: %1。</translation>
    </message>
    <message>
        <source>%1 is a link or a special file, which Deaddrop does not follow.</source>
        <translation>%1 はリンクか特殊ファイルのため、Deaddrop はたどりません。</translation>
    </message>
    <message>
        <source>Reach the repository over SSH or HTTP, or use an ordinary one.</source>
        <translation>SSH か HTTP で接続するか、通常のリポジトリを使ってください。</translation>
    </message>
    <message>
        <source>Reading the repository took too much time or memory.</source>
        <translation>リポジトリの読み取りに時間かメモリがかかりすぎました。</translation>
    </message>
    <message>
        <source>Check it with “git fsck”.</source>
        <translation>「git fsck」で確認してください。</translation>
    </message>
    <message>
        <source>Comparing commits: %1%</source>
        <translation>コミットを比較中: %1%</translation>
    </message>
    <message>
        <source>Comparing files: %1%</source>
        <translation>ファイルを比較中: %1%</translation>
    </message>
    <message>
        <source>Copying objects: %1% (%2/%3)</source>
        <translation>オブジェクトをコピー中: %1% (%2/%3)</translation>
    </message>
    <message>
        <source>%1 borrows objects from another repository through alternates, which Deaddrop does not follow.</source>
        <translation>%1 は alternates で別のリポジトリのオブジェクトを参照しており、Deaddrop はたどりません。</translation>
    </message>
    <message>
        <source>Link the repository that has them, or a full clone.</source>
        <translation>参照先のリポジトリか、完全なクローンをリンクしてください。</translation>
    </message>
    <message>
        <source>The repository is damaged, or is a partial clone. Link a full clone, or its URL.</source>
        <translation>リポジトリが壊れているか部分クローンです。完全なクローンか URL をリンクしてください。</translation>
    </message>
    <message>
        <source>The repository uses SHA-256 object names, which Deaddrop cannot read.</source>
        <translation>リポジトリが SHA-256 のオブジェクト名を使っており、Deaddrop は読めません。</translation>
    </message>
    <message>
        <source>%1 points outside the linked folder, which Deaddrop does not follow.</source>
        <translation>%1 はリンクしたフォルダーの外を指しており、Deaddrop はたどりません。</translation>
    </message>
    <message>
        <source>If this is a worktree or a submodule, link the repository that it belongs to.</source>
        <translation>ワークツリーやサブモジュールなら、元のリポジトリをリンクしてください。</translation>
    </message>
    <message>
        <source>Check the path, and that its disk is mounted.</source>
        <translation>パスとディスクのマウントを確認してください。</translation>
    </message>
    <message>
        <source>%1 is not a Git repository.</source>
        <translation>%1 は Git リポジトリではありません。</translation>
    </message>
    <message>
        <source>Give the repository&apos;s top folder.</source>
        <translation>リポジトリの最上位フォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Reading commits: %1…</source>
        <translation>コミットを読み込み中: %1…</translation>
    </message>
    <message>
        <source>The repository holds a file of over %1 MiB, which is more than Deaddrop will unpack.</source>
        <translation>リポジトリに %1 MiB を超えるファイルがあり、Deaddrop は展開しません。</translation>
    </message>
    <message>
        <source>Remove it from the branch, or link only the default branch.</source>
        <translation>ブランチから削除するか、既定のブランチだけをリンクしてください。</translation>
    </message>
    <message>
        <source>The copy grew past its limit of %1 GiB or %2 million objects, so it was stopped.</source>
        <translation>コピーが上限 (%1 GiB または %2 百万オブジェクト) を超えたため中止しました。</translation>
    </message>
    <message>
        <source>Link it with less history, or with only the default branch.</source>
        <translation>履歴を減らすか、既定のブランチだけでリンクしてください。</translation>
    </message>
    <message>
        <source>Check the address and the network. What was fetched before stays usable.</source>
        <translation>アドレスとネットワークを確認してください。取得済みの内容は使えます。</translation>
    </message>
    <message>
        <source>The repository holds a malformed object.</source>
        <translation>リポジトリに不正な形式のオブジェクトがあります。</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>%1 を起動できませんでした。</translation>
    </message>
    <message>
        <source>Install Deaddrop again.</source>
        <translation>Deaddrop を再インストールしてください。</translation>
    </message>
    <message>
        <source>The ref %1 in %2 is damaged.</source>
        <translation>%2 の参照 %1 が壊れています。</translation>
    </message>
    <message>
        <source>Someone else published first.</source>
        <translation>他の人が先に公開しました。</translation>
    </message>
    <message>
        <source>Sync again.</source>
        <translation>もう一度同期してください。</translation>
    </message>
    <message>
        <source>Reach it over SSH or HTTP, or use an ordinary repository.</source>
        <translation>SSH か HTTP で接続するか、通常のリポジトリを使ってください。</translation>
    </message>
    <message>
        <source>%1 keeps its refs in a reftable, which Deaddrop cannot read.</source>
        <translation>%1 は参照を reftable に保存しており、Deaddrop は読めません。</translation>
    </message>
    <message>
        <source>%1 uses SHA-256 object names, which Deaddrop cannot read.</source>
        <translation>%1 は SHA-256 のオブジェクト名を使っており、Deaddrop は読めません。</translation>
    </message>
    <message>
        <source>Could not reach %1: there is no Git repository there now.</source>
        <translation>%1 に接続できません。現在そこに Git リポジトリはありません。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>リポジトリ</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ノート</translation>
    </message>
    <message>
        <source>Nothing in the graph is called “%1”.</source>
        <translation>グラフに「%1」はありません。</translation>
    </message>
    <message>
        <source>Give a ref, LABEL#REF or a goal&apos;s name.</source>
        <translation>参照コード、LABEL#REF、目標名のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>A quotation mark on line %1 is never closed.</source>
        <translation>%1 行目の引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>Nothing was imported. Is the file cut short?</source>
        <translation>何もインポートしていません。ファイルが途中で切れていませんか？</translation>
    </message>
    <message>
        <source>Row %1 has more cells than there are headings.</source>
        <translation>%1 行目のセルが見出しより多くなっています。</translation>
    </message>
    <message>
        <source>Nothing was imported. A text with a separator in it needs quotation marks.</source>
        <translation>何もインポートしていません。区切り文字を含む文章には引用符が必要です。</translation>
    </message>
    <message>
        <source>Dates such as %1 could have the day or the month first, and were read with the month first.</source>
        <translation>%1 のような日付は日と月の順が不明なため、月を先として読みました。</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own file, or an archive.</source>
        <translation>これは表計算ソフト固有のファイルか、アーカイブです。</translation>
    </message>
    <message>
        <source>Save it as CSV first.</source>
        <translation>先に CSV で保存してください。</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so it was read as Windows-1252. If letters look wrong, save it as UTF-8.</source>
        <translation>UTF-8 ではないため Windows-1252 として読みました。文字化けする場合は UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>Left out for having no title: %1.</source>
        <translation>タイトルがないため除外: %1 件。</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>%1 行目が JSON ではありません: %2。</translation>
    </message>
    <message>
        <source>Nothing was imported. Export the file again, or mend that line.</source>
        <translation>何もインポートしていません。再度書き出すか、その行を修正してください。</translation>
    </message>
    <message>
        <source>No record in this JSON has a “title”.</source>
        <translation>この JSON に「title」を持つレコードがありません。</translation>
    </message>
    <message>
        <source>Epiq&apos;s tools show the whole board, so a gatekeeper may not use them.</source>
        <translation>Epiq のツールはボード全体を表示するため、ゲートキーパーは使えません。</translation>
    </message>
    <message>
        <source>Two names were given, “%1” and “%2”.</source>
        <translation>「%1」と「%2」の 2 つの名前が指定されました。</translation>
    </message>
    <message>
        <source>Check EPIQ_USER_NAME and --as.</source>
        <translation>EPIQ_USER_NAME と --as を確認してください。</translation>
    </message>
    <message>
        <source>EPIQ_USER_ID must be 26 upper-case Base32 characters, and needs EPIQ_USER_NAME.</source>
        <translation>EPIQ_USER_ID は大文字の Base32 26 文字で、EPIQ_USER_NAME も必要です。</translation>
    </message>
    <message>
        <source>“%1” does not have the role of %2 here, so the server will not start.</source>
        <translation>「%1」は %2 の役割を持たないため、サーバーを起動しません。</translation>
    </message>
    <message>
        <source>Check --as and DEADDROP_HOME.</source>
        <translation>--as と DEADDROP_HOME を確認してください。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 の %2 行目</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more of the kind “%1”.</source>
        <translation>
            <numerusform>…ほかに「%1」が %n 件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Part of this machine&apos;s journal is damaged and was skipped. A sync fetches again whatever had been published.</source>
        <translation>このマシンのジャーナルの一部が壊れていたため読み飛ばしました。同期すると公開済みの内容を再取得します。</translation>
    </message>
    <message>
        <source>This machine&apos;s pin of the root key is missing or damaged, so nothing counts as cleared. Pin it again with “deaddrop join --root”.</source>
        <translation>ルート鍵の固定情報がないか壊れているため、何も承認済みとみなされません。「deaddrop join --root」で固定し直してください。</translation>
    </message>
    <message>
        <source>Among them: %1.</source>
        <translation>例: %1。</translation>
    </message>
    <message>
        <source>%1 is not a valid name for a log, so it was not read. Epiq cannot open the board while it is there.</source>
        <translation>%1 はログ名として無効なため読んでいません。これがある間は Epiq でボードを開けません。</translation>
    </message>
    <message>
        <source>%1 is too large or no ordinary file, so it was set aside.</source>
        <translation>%1 は大きすぎるか通常のファイルではないため除外しました。</translation>
    </message>
    <message>
        <source>This machine keeps them, and the next sync puts them back.</source>
        <translation>このマシンに残っており、次の同期で元に戻します。</translation>
    </message>
    <message>
        <source>They have been put back.</source>
        <translation>すでに元に戻しました。</translation>
    </message>
    <message>
        <source>%1 is from an older or newer Epiq than Deaddrop knows. Such lines are kept, and change nothing here.</source>
        <translation>%1 は Deaddrop が知らない古いか新しい Epiq のものです。この種の行は保持しますが、何も変更しません。</translation>
    </message>
    <message>
        <source>%1 is corrupt and was skipped. The rest of the board is unaffected.</source>
        <translation>%1 は壊れているため読み飛ばしました。ボードの他の部分に影響はありません。</translation>
    </message>
    <message>
        <source>%1 is not a readable record, and grants nothing.</source>
        <translation>%1 は読み取れない記録で、効力はありません。</translation>
    </message>
    <message>
        <source>%1 is a record of another project, and grants nothing.</source>
        <translation>%1 は別のプロジェクトの記録で、効力はありません。</translation>
    </message>
    <message>
        <source>%1 has a bad signature, and grants nothing.</source>
        <translation>%1 は署名が不正で、効力はありません。</translation>
    </message>
    <message>
        <source>%1 is a record from a newer Deaddrop. It is kept, and grants nothing here.</source>
        <translation>%1 は新しい Deaddrop の記録です。保持しますが、ここでは効力はありません。</translation>
    </message>
    <message>
        <source>%1 is a decision by a key that has no authority here, and grants nothing.</source>
        <translation>%1 は権限のない鍵による決定で、効力はありません。</translation>
    </message>
    <message>
        <source>No attachment has that id.</source>
        <translation>その ID の添付ファイルはありません。</translation>
    </message>
    <message>
        <source>“deaddrop attachment list” shows them.</source>
        <translation>「deaddrop attachment list」で一覧できます。</translation>
    </message>
    <message>
        <source>There is no file %1 that can be read.</source>
        <translation>読み取れるファイル %1 がありません。</translation>
    </message>
    <message>
        <source>Only whoever attached it may delete it.</source>
        <translation>削除できるのは添付した本人だけです。</translation>
    </message>
    <message>
        <source>A person can quarantine it.</source>
        <translation>人が隔離することはできます。</translation>
    </message>
    <message>
        <source>The image has not arrived, or is not what its name says.</source>
        <translation>画像が届いていないか、名前と内容が一致しません。</translation>
    </message>
    <message>
        <source>Started the project</source>
        <translation>プロジェクトを開始</translation>
    </message>
    <message>
        <source>Added a workspace</source>
        <translation>ワークスペースを追加</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新しいボード</translation>
    </message>
    <message>
        <source>New lane</source>
        <translation>新しいレーン</translation>
    </message>
    <message>
        <source>New issue</source>
        <translation>新しい課題</translation>
    </message>
    <message>
        <source>New field</source>
        <translation>新しいフィールド</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Moved to</source>
        <translation>移動先</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>クローズ済み</translation>
    </message>
    <message>
        <source>Reopened in</source>
        <translation>再オープン先</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Renumbered the order of</source>
        <translation>並び順を振り直し</translation>
    </message>
    <message>
        <source>Added a lane rule</source>
        <translation>レーンの規則を追加</translation>
    </message>
    <message>
        <source>Removed a lane rule</source>
        <translation>レーンの規則を削除</translation>
    </message>
    <message>
        <source>New tag</source>
        <translation>新しいタグ</translation>
    </message>
    <message>
        <source>Deleted the tag</source>
        <translation>タグを削除</translation>
    </message>
    <message>
        <source>Restored the tag</source>
        <translation>タグを復元</translation>
    </message>
    <message>
        <source>Tagged</source>
        <translation>タグ付け</translation>
    </message>
    <message>
        <source>Untagged</source>
        <translation>タグ解除</translation>
    </message>
    <message>
        <source>New goal</source>
        <translation>新しい目標</translation>
    </message>
    <message>
        <source>Renamed a goal</source>
        <translation>目標の名前を変更</translation>
    </message>
    <message>
        <source>Goal description</source>
        <translation>目標の説明</translation>
    </message>
    <message>
        <source>Deleted the goal</source>
        <translation>目標を削除</translation>
    </message>
    <message>
        <source>Added to the goal</source>
        <translation>目標に追加</translation>
    </message>
    <message>
        <source>Removed from the goal</source>
        <translation>目標から除外</translation>
    </message>
    <message>
        <source>New contributor</source>
        <translation>新しい参加者</translation>
    </message>
    <message>
        <source>Renamed a contributor</source>
        <translation>参加者の名前を変更</translation>
    </message>
    <message>
        <source>Removed a contributor</source>
        <translation>参加者を削除</translation>
    </message>
    <message>
        <source>Restored the contributor</source>
        <translation>参加者を復元</translation>
    </message>
    <message>
        <source>Claimed the contributor</source>
        <translation>参加者を引き継ぎ</translation>
    </message>
    <message>
        <source>Linked an email address</source>
        <translation>メールアドレスを関連付け</translation>
    </message>
    <message>
        <source>Unlinked an email address</source>
        <translation>メールアドレスの関連付けを解除</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>担当</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>担当なし</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Edited comment</source>
        <translation>コメントを編集</translation>
    </message>
    <message>
        <source>Deleted a comment</source>
        <translation>コメントを削除</translation>
    </message>
    <message>
        <source>Attached</source>
        <translation>添付</translation>
    </message>
    <message>
        <source>Deleted an attachment</source>
        <translation>添付ファイルを削除</translation>
    </message>
    <message>
        <source>Connected a repository</source>
        <translation>リポジトリを接続</translation>
    </message>
    <message>
        <source>Changed a repository&apos;s settings</source>
        <translation>リポジトリの設定を変更</translation>
    </message>
    <message>
        <source>Disconnected a repository</source>
        <translation>リポジトリを切断</translation>
    </message>
    <message>
        <source>%1 of a lane</source>
        <translation>レーンの%1</translation>
    </message>
    <message>
        <source>%1 of a board</source>
        <translation>ボードの%1</translation>
    </message>
    <message>
        <source>Unlinked: %1</source>
        <translation>リンク解除: %1</translation>
    </message>
    <message>
        <source>Linked: %1</source>
        <translation>リンク: %1</translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <translation>%1 が %2 を作業中です。</translation>
    </message>
    <message>
        <source>Take another issue; a person can release this one.</source>
        <translation>別の課題を選んでください。この課題は人が解放できます。</translation>
    </message>
    <message>
        <source>%1 is closed.</source>
        <translation>%1 はクローズ済みです。</translation>
    </message>
    <message>
        <source>Reopen it first.</source>
        <translation>先に再オープンしてください。</translation>
    </message>
    <message>
        <source>The remote is out of reach, so the claim is provisional. The next sync confirms it, or says who was first.</source>
        <translation>リモートに届かないため着手は暫定です。次の同期で確定するか、先に着手した相手が分かります。</translation>
    </message>
    <message>
        <source>You no longer hold %1: %2 took it or released it. Stop work on it, or claim it again.</source>
        <translation>%1 はもうあなたの担当ではありません。%2 が引き受けたか解放しました。作業をやめるか、再度着手してください。</translation>
    </message>
    <message>
        <source>%1 (unproven)</source>
        <translation>%1 (未証明)</translation>
    </message>
    <message>
        <source>No fetched commit has the id “%1”.</source>
        <translation>ID「%1」の取得済みコミットはありません。</translation>
    </message>
    <message>
        <source>Give at least seven characters, and run “deaddrop repo fetch” if it is new.</source>
        <translation>7 文字以上を指定し、新しいコミットなら「deaddrop repo fetch」を実行してください。</translation>
    </message>
    <message>
        <source>Several commits start with “%1”.</source>
        <translation>「%1」で始まるコミットが複数あります。</translation>
    </message>
    <message>
        <source>Give more of the id.</source>
        <translation>ID をもっと長く指定してください。</translation>
    </message>
    <message>
        <source>Changes CI or the build</source>
        <translation>CI やビルドを変更</translation>
    </message>
    <message>
        <source>Changes dependencies</source>
        <translation>依存関係を変更</translation>
    </message>
    <message>
        <source>Deletes tests</source>
        <translation>テストを削除</translation>
    </message>
    <message>
        <source>Skips tests</source>
        <translation>テストをスキップ</translation>
    </message>
    <message>
        <source>Has invisible characters</source>
        <translation>不可視文字あり</translation>
    </message>
    <message>
        <source>Made executable</source>
        <translation>実行可能に変更</translation>
    </message>
    <message>
        <source>A symbolic link</source>
        <translation>シンボリックリンク</translation>
    </message>
    <message>
        <source>The state branch of %1 holds no board.</source>
        <translation>%1 の状態ブランチにボードがありません。</translation>
    </message>
    <message>
        <source>%1 has no board of its own that this machine has fetched.</source>
        <translation>%1 のボードはこのマシンに取得されていません。</translation>
    </message>
    <message>
        <source>If it should have one, run “deaddrop repo fetch”.</source>
        <translation>あるはずなら「deaddrop repo fetch」を実行してください。</translation>
    </message>
    <message>
        <source>The workflow repository is always linked, and has no settings.</source>
        <translation>ワークフローリポジトリは常にリンクされており、設定はありません。</translation>
    </message>
    <message>
        <source>A label is up to 24 letters, digits, dots, hyphens and underscores, starting with a letter or a digit.</source>
        <translation>ラベルは英数字で始まる 24 文字以内の英数字、ドット、ハイフン、アンダースコアです。</translation>
    </message>
    <message>
        <source>“since” is “board”, “all”, or a date such as 2027-01-15.</source>
        <translation>「since」は「board」「all」か、2027-01-15 のような日付です。</translation>
    </message>
    <message>
        <source>Another repository has the label “%1”.</source>
        <translation>ラベル「%1」は別のリポジトリが使っています。</translation>
    </message>
    <message>
        <source>Choose another label.</source>
        <translation>別のラベルを選んでください。</translation>
    </message>
    <message>
        <source>A project can have %1 connected repositories.</source>
        <translation>接続できるリポジトリは %1 個までです。</translation>
    </message>
    <message>
        <source>Remove one that you no longer need.</source>
        <translation>不要なものを削除してください。</translation>
    </message>
    <message>
        <source>The workflow repository is always linked.</source>
        <translation>ワークフローリポジトリは常にリンクされています。</translation>
    </message>
    <message>
        <source>It is not fetched, because no person has approved its address.</source>
        <translation>アドレスが未承認のため取得しません。</translation>
    </message>
    <message>
        <source>Approve it in the inbox, or allow it on this machine.</source>
        <translation>受信箱で承認するか、このマシンで許可してください。</translation>
    </message>
    <message>
        <source>Allow it on this machine if you trust the address.</source>
        <translation>アドレスを信頼できるなら、このマシンで許可してください。</translation>
    </message>
    <message>
        <source>Only the first %1 connected repositories are fetched.</source>
        <translation>取得するのは最初の %1 個の接続リポジトリだけです。</translation>
    </message>
    <message>
        <source>No linked repository is called “%1”.</source>
        <translation>「%1」というリンク済みリポジトリはありません。</translation>
    </message>
    <message>
        <source>“deaddrop repo list” shows them.</source>
        <translation>「deaddrop repo list」で一覧できます。</translation>
    </message>
    <message>
        <source>Left out, because several issues have the ref that they name: %1. Attach them by hand.</source>
        <translation>同じ参照コードの課題が複数あるため除外: %1。手動で関連付けてください。</translation>
    </message>
    <message>
        <source>%1 is left out, because the copy of %2 ends there. Deepen it to see what that commit changed.</source>
        <translation>%2 のコピーがそこで終わるため %1 を除外しました。変更を見るには古い履歴を取得してください。</translation>
    </message>
    <message>
        <source>Fetch %1 again, which replaces our copy of it.</source>
        <translation>%1 を再取得すると、コピーが置き換わります。</translation>
    </message>
    <message>
        <source>Too many files changed in %1, so some are left out. Look at one commit at a time.</source>
        <translation>%1 の変更ファイルが多すぎるため一部を省きました。コミットごとに見てください。</translation>
    </message>
    <message>
        <source>That is not a ref.</source>
        <translation>参照コードではありません。</translation>
    </message>
    <message>
        <source>One end of a link must be an issue of this project.</source>
        <translation>リンクの片方はこのプロジェクトの課題である必要があります。</translation>
    </message>
    <message>
        <source>Make that link in the project that the issues belong to.</source>
        <translation>その課題が属するプロジェクトでリンクしてください。</translation>
    </message>
    <message>
        <source>No single decision has the id “%1”.</source>
        <translation>ID「%1」の決定を 1 つに特定できません。</translation>
    </message>
    <message>
        <source>Use an id from “deaddrop relay history”.</source>
        <translation>「deaddrop relay history」の ID を使ってください。</translation>
    </message>
    <message>
        <source>Relay %1 has already been decided.</source>
        <translation>中継 %1 は処理済みです。</translation>
    </message>
    <message>
        <source>List the relays again to see what is still waiting.</source>
        <translation>中継を一覧し直して、残りを確認してください。</translation>
    </message>
    <message>
        <source>The gatekeeper that wrote this has been revoked.</source>
        <translation>これを書いたゲートキーパーは失効しています。</translation>
    </message>
    <message>
        <source>Reject the relay.</source>
        <translation>この中継は却下してください。</translation>
    </message>
    <message>
        <source>Only an issue&apos;s title, description or comment can be edited.</source>
        <translation>編集できるのは課題のタイトル、説明、コメントだけです。</translation>
    </message>
    <message numerus="yes">
        <source>Policy wants %n auditor pass(es), and no block, before this relay is approved.</source>
        <translation>
            <numerusform>ポリシーにより、承認の前に監査役 %n 名の合格があり、ブロックがないことが必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Wait for the auditors, or override with a reason, which is recorded.</source>
        <translation>監査役を待つか、理由を添えて上書きしてください。理由は記録されます。</translation>
    </message>
    <message>
        <source>The gatekeeper already has an issue with the ref %1.</source>
        <translation>ゲートキーパーには参照コード %1 の課題がすでにあります。</translation>
    </message>
    <message>
        <source>Reject this one.</source>
        <translation>こちらは却下してください。</translation>
    </message>
    <message>
        <source>An edit names no text of this relay, so nothing was approved.</source>
        <translation>この中継にない文章への編集があるため、何も承認していません。</translation>
    </message>
    <message>
        <source>The “git” program was not found. Only folders work as remotes without it.</source>
        <translation>「git」が見つかりません。この場合、リモートに使えるのはフォルダーだけです。</translation>
    </message>
    <message>
        <source>Git %1 is older than 2.39, the oldest that Deaddrop is tested with.</source>
        <translation>Git %1 は、動作確認済みの最古の版 2.39 より古いものです。</translation>
    </message>
    <message>
        <source>Git %1 is installed.</source>
        <translation>Git %1 がインストールされています。</translation>
    </message>
    <message>
        <source>The project is tied to %1, and this repository points elsewhere.</source>
        <translation>プロジェクトは %1 に結び付いていますが、このリポジトリは別の場所を指しています。</translation>
    </message>
    <message>
        <source>%1 did not answer within 20 seconds.</source>
        <translation>%1 が 20 秒以内に応答しませんでした。</translation>
    </message>
    <message>
        <source>Check the network and any proxy.</source>
        <translation>ネットワークとプロキシを確認してください。</translation>
    </message>
    <message>
        <source>%1 answers, but does not have all that this machine has written.</source>
        <translation>%1 は応答しますが、このマシンの書き込みの一部がありません。</translation>
    </message>
    <message>
        <source>Run “deaddrop sync”, which also says if pushes are refused.</source>
        <translation>「deaddrop sync」を実行してください。プッシュが拒否される場合も分かります。</translation>
    </message>
    <message>
        <source>%1 answers, and has everything.</source>
        <translation>%1 は応答し、すべてそろっています。</translation>
    </message>
    <message>
        <source>Run “deaddrop join” with the root&apos;s fingerprint.</source>
        <translation>ルートの指紋を指定して「deaddrop join」を実行してください。</translation>
    </message>
    <message>
        <source>The key is damaged.</source>
        <translation>鍵が壊れています。</translation>
    </message>
    <message>
        <source>Restore it from a backup.</source>
        <translation>バックアップから復元してください。</translation>
    </message>
    <message>
        <source>Other users can read %1.</source>
        <translation>他のユーザーが %1 を読めます。</translation>
    </message>
    <message>
        <source>Make it readable by you alone, and have the key revoked if they may have.</source>
        <translation>自分だけが読めるようにし、読まれた恐れがあれば鍵を失効させてください。</translation>
    </message>
    <message>
        <source>This identity&apos;s key has been revoked.</source>
        <translation>この ID の鍵は失効しています。</translation>
    </message>
    <message>
        <source>Run “deaddrop join”, or “deaddrop init” if nobody has protected it yet.</source>
        <translation>「deaddrop join」を、未保護なら「deaddrop init」を実行してください。</translation>
    </message>
    <message>
        <source>Run “deaddrop join”, and ask an owner to enrol it.</source>
        <translation>「deaddrop join」を実行し、オーナーに登録を依頼してください。</translation>
    </message>
    <message>
        <source>Part of the journal in %1 is damaged.</source>
        <translation>%1 のジャーナルの一部が壊れています。</translation>
    </message>
    <message>
        <source>Sync, which brings back whatever was published, and check the disk.</source>
        <translation>同期して公開済みの内容を取り戻し、ディスクを点検してください。</translation>
    </message>
    <message>
        <source>“deaddrop verify” lists every fault.</source>
        <translation>「deaddrop verify」ですべての異常を一覧できます。</translation>
    </message>
    <message>
        <source>The disk of %1 has less than 100 MiB free.</source>
        <translation>%1 のディスクの空きが 100 MiB 未満です。</translation>
    </message>
    <message>
        <source>Make room, or writes will be refused.</source>
        <translation>空きを作らないと書き込めなくなります。</translation>
    </message>
    <message>
        <source>%1 is whole and writable.</source>
        <translation>%1 は正常で書き込み可能です。</translation>
    </message>
    <message>
        <source>%1 signed something at %2, which by this machine&apos;s clock is in the future.</source>
        <translation>%1 が %2 に署名していますが、このマシンの時計では未来です。</translation>
    </message>
    <message>
        <source>Set whichever clock is wrong. Nothing is lost, but claims may look stale or last too long.</source>
        <translation>ずれている時計を直してください。データは失われませんが、着手の期限が正しく判定されないことがあります。</translation>
    </message>
    <message>
        <source>No member&apos;s clock is ahead of this one.</source>
        <translation>この時計より進んでいるメンバーはいません。</translation>
    </message>
    <message>
        <source>No single member or request has the key “%1”.</source>
        <translation>鍵「%1」のメンバーや申請を 1 つに特定できません。</translation>
    </message>
    <message>
        <source>Sync, then copy a fingerprint from “deaddrop member list”.</source>
        <translation>同期してから「deaddrop member list」の指紋をコピーしてください。</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>参照できません</translation>
    </message>
    <message>
        <source>A new issue takes at most %1 tags and %1 assignees.</source>
        <translation>新しい課題に付けられるのはタグ %1 個、担当者 %1 人までです。</translation>
    </message>
    <message>
        <source>An issue cannot be linked to itself.</source>
        <translation>課題を自分自身にリンクすることはできません。</translation>
    </message>
    <message>
        <source>This draft was written by a newer Deaddrop.</source>
        <translation>この下書きは新しい Deaddrop で書かれています。</translation>
    </message>
    <message>
        <source>The key file %1 is damaged.</source>
        <translation>鍵ファイル %1 が壊れています。</translation>
    </message>
    <message>
        <source>The name “%1” has invisible characters.</source>
        <translation>名前「%1」に不可視文字があります。</translation>
    </message>
    <message>
        <source>No single relay has the id “%1”.</source>
        <translation>ID「%1」の中継を 1 つに特定できません。</translation>
    </message>
    <message>
        <source>List the relays again, and use an id from that list.</source>
        <translation>中継を一覧し直し、その ID を使ってください。</translation>
    </message>
    <message>
        <source>Fetching…</source>
        <translation>取得中…</translation>
    </message>
    <message>
        <source>%1 holds no Deaddrop or Epiq project.</source>
        <translation>%1 に Deaddrop や Epiq のプロジェクトがありません。</translation>
    </message>
    <message>
        <source>Start one there with “deaddrop init”.</source>
        <translation>「deaddrop init」で開始できます。</translation>
    </message>
    <message>
        <source>The first use of a project needs its remote. Check the address and the network.</source>
        <translation>初回の利用にはリモートが必要です。アドレスとネットワークを確認してください。</translation>
    </message>
    <message>
        <source>The repository is bare, so it has nowhere to keep .epiq/project.json.</source>
        <translation>ベアリポジトリのため .epiq/project.json を置けません。</translation>
    </message>
    <message>
        <source>A gatekeeper may not use “%1”.</source>
        <translation>ゲートキーパーは「%1」を使えません。</translation>
    </message>
    <message>
        <source>Only a gatekeeper may use “%1”.</source>
        <translation>「%1」を使えるのはゲートキーパーだけです。</translation>
    </message>
    <message>
        <source>“%1” needs a protected project whose root this machine has confirmed.</source>
        <translation>「%1」には、このマシンがルートを確認した保護済みプロジェクトが必要です。</translation>
    </message>
    <message>
        <source>Only an auditor may use “%1”.</source>
        <translation>「%1」を使えるのは監査役だけです。</translation>
    </message>
    <message>
        <source>Only an owner or an approver may use “%1”.</source>
        <translation>「%1」を使えるのはオーナーか承認者だけです。</translation>
    </message>
    <message>
        <source>Only an owner may use “%1”.</source>
        <translation>「%1」を使えるのはオーナーだけです。</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>「%1」は true か false にしてください。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number, 0 or more.</source>
        <translation>「%1」は 0 以上の整数にしてください。</translation>
    </message>
    <message>
        <source>“%1” must be a list of texts.</source>
        <translation>「%1」は文字列のリストにしてください。</translation>
    </message>
    <message>
        <source>“%1” must be text.</source>
        <translation>「%1」は文字列にしてください。</translation>
    </message>
    <message>
        <source>There is no argument “%1”.</source>
        <translation>引数「%1」はありません。</translation>
    </message>
    <message>
        <source>“%1” is required.</source>
        <translation>「%1」は必須です。</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>「%1」は次のいずれかにしてください: %2。</translation>
    </message>
    <message>
        <source>There is no operation “%1”.</source>
        <translation>操作「%1」はありません。</translation>
    </message>
    <message>
        <source>%1 (pushing to %2)</source>
        <translation>%1 (プッシュ先は %2)</translation>
    </message>
    <message>
        <source>This project is tied to %1, but this repository points to %2, so nothing was sent.</source>
        <translation>プロジェクトは %1 に結び付いていますが、リポジトリが %2 を指しているため、何も送信していません。</translation>
    </message>
    <message>
        <source>Saved, but not published yet. %1</source>
        <translation>保存しましたが、まだ公開していません。%1</translation>
    </message>
    <message>
        <source>“is:%1” is not a filter.</source>
        <translation>「is:%1」はフィルターではありません。</translation>
    </message>
    <message>
        <source>After “is:” use one of: %1.</source>
        <translation>「is:」の後に使えるもの: %1。</translation>
    </message>
    <message>
        <source>“%1” is not a time.</source>
        <translation>「%1」は日時ではありません。</translation>
    </message>
    <message>
        <source>Uses the name of %1, whose key is revoked</source>
        <translation>鍵が失効した %1 の名前を使っています</translation>
    </message>
    <message>
        <source>Uses the name of %1, without their key</source>
        <translation>本人の鍵なしで %1 の名前を使っています</translation>
    </message>
    <message>
        <source>an unknown key</source>
        <translation>不明な鍵</translation>
    </message>
    <message>
        <source>No longer applies</source>
        <translation>もう適用できません</translation>
    </message>
    <message>
        <source>As drafted</source>
        <translation>下書きのとおり</translation>
    </message>
    <message>
        <source>Already so: %1</source>
        <translation>変更済み: %1</translation>
    </message>
    <message>
        <source>A sandbox policy cannot be limited to “%1”.</source>
        <translation>サンドボックスのポリシーを「%1」に限定できません。</translation>
    </message>
    <message>
        <source>Give the repository&apos;s plain https address, with no user name, password or wildcard.</source>
        <translation>ユーザー名、パスワード、ワイルドカードのない https アドレスを指定してください。</translation>
    </message>
    <message>
        <source>For “openshell sandbox create --policy”. It has not been loaded into OpenShell itself, so check it there.</source>
        <translation>「openshell sandbox create --policy」用です。OpenShell 自体では未確認のため、そちらで確認してください。</translation>
    </message>
    <message>
        <source>Add this to the agent&apos;s own instructions.</source>
        <translation>エージェントへの指示に追加してください。</translation>
    </message>
    <message>
        <source>The gatekeeper&apos;s MCP client entry. It refuses to start in any other role.</source>
        <translation>ゲートキーパーの MCP クライアント設定です。他の役割では起動しません。</translation>
    </message>
    <message>
        <source>There is no identity “%1” for this project, and a machine that holds a gatekeeper makes none by itself.</source>
        <translation>このプロジェクトに ID「%1」はなく、ゲートキーパーのあるマシンでは自動作成しません。</translation>
    </message>
    <message>
        <source>An owner can add it with “deaddrop member add”.</source>
        <translation>オーナーが「deaddrop member add」で追加できます。</translation>
    </message>
    <message>
        <source>An MCP session never acts as a person.</source>
        <translation>MCP セッションが人として動作することはありません。</translation>
    </message>
    <message>
        <source>Give the agent a name of its own with --as.</source>
        <translation>--as でエージェントに固有の名前を付けてください。</translation>
    </message>
    <message>
        <source>“%1” is a gatekeeper, and its key is not in this home.</source>
        <translation>「%1」はゲートキーパーですが、鍵がこのホームにありません。</translation>
    </message>
    <message>
        <source>Check DEADDROP_HOME.</source>
        <translation>DEADDROP_HOME を確認してください。</translation>
    </message>
    <message>
        <source>This gatekeeper has no confirmed root or does not have its role, so it is shown nothing.</source>
        <translation>このゲートキーパーはルートが未確認か役割がないため、何も表示されません。</translation>
    </message>
    <message>
        <source>A person on this machine can see why with “deaddrop status”.</source>
        <translation>このマシンの利用者は「deaddrop status」で理由を確認できます。</translation>
    </message>
    <message>
        <source>Git&apos;s user.name, “%1”, is already an agent&apos;s name here.</source>
        <translation>Git の user.name「%1」は、ここではすでにエージェントの名前です。</translation>
    </message>
    <message>
        <source>Act as that agent with --as, or set another user.name.</source>
        <translation>--as でそのエージェントとして操作するか、別の user.name を設定してください。</translation>
    </message>
    <message>
        <source>Your key has a passphrase.</source>
        <translation>鍵にパスフレーズが設定されています。</translation>
    </message>
    <message>
        <source>Enter it when asked in a terminal, or set DEADDROP_PASSPHRASE.</source>
        <translation>端末で求められたら入力するか、DEADDROP_PASSPHRASE を設定してください。</translation>
    </message>
    <message>
        <source>A gatekeeper sees only the present board.</source>
        <translation>ゲートキーパーが見られるのは現在のボードだけです。</translation>
    </message>
    <message>
        <source>This change needs a line of over 32 MiB, which other machines would set aside, so nothing was written.</source>
        <translation>この変更には 32 MiB を超える行が必要で、他のマシンに除外されるため、何も書き込んでいません。</translation>
    </message>
    <message>
        <source>A deletion cannot be undone.</source>
        <translation>削除は元に戻せません。</translation>
    </message>
    <message>
        <source>That would put your name to text that nobody has approved.</source>
        <translation>未承認の文章があなたの名義になってしまいます。</translation>
    </message>
    <message>
        <source>The issue&apos;s history has it, if you want to copy it back.</source>
        <translation>戻したい場合は課題の履歴からコピーできます。</translation>
    </message>
    <message>
        <source>“%1” has been used since, so it stays.</source>
        <translation>「%1」はその後使われているため残します。</translation>
    </message>
    <message>
        <source>The lane that it came from is gone.</source>
        <translation>元のレーンはもうありません。</translation>
    </message>
    <message>
        <source>“%1” is not the hash of a change of yours.</source>
        <translation>「%1」はあなたの変更のハッシュではありません。</translation>
    </message>
    <message>
        <source>“deaddrop log --json” gives the hashes.</source>
        <translation>ハッシュは「deaddrop log --json」で分かります。</translation>
    </message>
    <message>
        <source>It has been changed again since, so there is nothing to undo.</source>
        <translation>その後さらに変更されたため、元に戻すものはありません。</translation>
    </message>
    <message>
        <source>Auditors judge inbound relays only.</source>
        <translation>監査役が判定するのは受信する中継だけです。</translation>
    </message>
    <message>
        <source>There are fewer auditors than that, so every approval will be an override.</source>
        <translation>監査役がその数より少ないため、すべての承認が上書きになります。</translation>
    </message>
    <message>
        <source>Policy does not allow approving status changes automatically.</source>
        <translation>ポリシーは状態変更の自動承認を許可していません。</translation>
    </message>
    <message>
        <source>That board has a lane “%1” already.</source>
        <translation>そのボードにはレーン「%1」がすでにあります。</translation>
    </message>
    <message>
        <source>Only a person may take a commit off an issue.</source>
        <translation>課題からコミットを外せるのは人だけです。</translation>
    </message>
    <message>
        <source>“%1” is not among the changed files.</source>
        <translation>「%1」は変更されたファイルに含まれません。</translation>
    </message>
    <message>
        <source>“deaddrop diff --stat” lists them.</source>
        <translation>「deaddrop diff --stat」で一覧できます。</translation>
    </message>
    <message>
        <source>Give a line such as 12, or lines such as 12-15, from 1 to %1.</source>
        <translation>1 から %1 の範囲で、12 や 12-15 のように行を指定してください。</translation>
    </message>
    <message>
        <source>%1 can put private data on the board, and %2 can read it there and send it out. No person stands between agents.</source>
        <translation>%1 が機密データをボードに書き、%2 がそれを読んで外部に送れます。エージェント間に人は介在しません。</translation>
    </message>
    <message>
        <source>The workflow repository also holds code. Whoever may push a report may push code there too, since a sandbox cannot limit pushes to one branch. Give the workflow a repository of its own.</source>
        <translation>ワークフローリポジトリにコードも入っています。サンドボックスはプッシュ先のブランチを限定できないため、報告できる者はコードもプッシュできます。専用のリポジトリを用意してください。</translation>
    </message>
    <message>
        <source>Agents&apos; status changes reach %1 with nobody looking, and it has private data and a way out.</source>
        <translation>エージェントの状態変更が確認なしに %1 へ届きますが、そこには機密データと外部への経路があります。</translation>
    </message>
    <message>
        <source>%1 has private data and a way out, and reads the whole board with no person in between.</source>
        <translation>%1 は機密データと外部への経路を持ち、人を介さずボード全体を読みます。</translation>
    </message>
    <message>
        <source>The key of %1 is on the gatekeeper&apos;s machine. An agent that can run commands here is outside the gate.</source>
        <translation>%1 の鍵がゲートキーパーのマシンにあります。ここでコマンドを実行できるエージェントにはゲートが効きません。</translation>
    </message>
    <message>
        <source>Members declare for themselves, and owners for anyone.</source>
        <translation>メンバーは自分について、オーナーは誰についても申告できます。</translation>
    </message>
    <message>
        <source>Someone has already protected this project.</source>
        <translation>このプロジェクトはすでに保護されています。</translation>
    </message>
    <message>
        <source>The board has changed since the preview.</source>
        <translation>プレビューの後でボードが変更されました。</translation>
    </message>
    <message>
        <source>Preview it again.</source>
        <translation>もう一度プレビューしてください。</translation>
    </message>
    <message>
        <source>--epiq writes into a work tree, and this repository is bare.</source>
        <translation>--epiq はワークツリーに書き込みますが、これはベアリポジトリです。</translation>
    </message>
    <message>
        <source>Joining needs the root&apos;s fingerprint.</source>
        <translation>参加にはルートの指紋が必要です。</translation>
    </message>
    <message>
        <source>Get it, or an invitation, from an owner, and pass it as --root.</source>
        <translation>オーナーから指紋か招待を受け取り、--root に渡してください。</translation>
    </message>
    <message>
        <source>This machine has pinned another root for this project: %1.</source>
        <translation>このマシンはこのプロジェクトに別のルートを固定しています: %1。</translation>
    </message>
    <message>
        <source>This project has no root with the fingerprint %1, so nothing was pinned.</source>
        <translation>指紋 %1 のルートがないため、何も固定していません。</translation>
    </message>
    <message>
        <source>Check it with the owner who gave it to you.</source>
        <translation>渡してくれたオーナーに確認してください。</translation>
    </message>
    <message>
        <source>Run “deaddrop init” or “deaddrop join”.</source>
        <translation>「deaddrop init」か「deaddrop join」を実行してください。</translation>
    </message>
    <message>
        <source>No goal is called “%1”.</source>
        <translation>「%1」という目標はありません。</translation>
    </message>
    <message>
        <source>“deaddrop goal list” shows them.</source>
        <translation>「deaddrop goal list」で一覧できます。</translation>
    </message>
    <message>
        <source>No issue, and no goal with issues, is called “%1”.</source>
        <translation>「%1」という課題も、課題のある目標もありません。</translation>
    </message>
    <message>
        <source>Passes required: %1. Status changes are approved automatically.</source>
        <translation>必要な合格数: %1。状態変更は自動承認されます。</translation>
    </message>
    <message>
        <source>Passes required: %1.</source>
        <translation>必要な合格数: %1。</translation>
    </message>
    <message>
        <source>That decision is no approval, or has been withdrawn already.</source>
        <translation>その決定は承認ではないか、取り消し済みです。</translation>
    </message>
    <message>
        <source>That decision keeps nothing off the board.</source>
        <translation>その決定はボードから何も除外していません。</translation>
    </message>
    <message>
        <source>Texts over our limits were continued in the description or in comments: %1.</source>
        <translation>上限を超える文章は説明やコメントに続けました: %1 件。</translation>
    </message>
    <message>
        <source>The file is over 256 MiB.</source>
        <translation>ファイルが 256 MiB を超えています。</translation>
    </message>
    <message>
        <source>Import it in parts.</source>
        <translation>分割してインポートしてください。</translation>
    </message>
    <message>
        <source>Say what to change.</source>
        <translation>変更する内容を指定してください。</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 はすでに存在します。</translation>
    </message>
    <message>
        <source>The folder of %1 does not exist.</source>
        <translation>%1 のフォルダーが存在しません。</translation>
    </message>
    <message>
        <source>Choose a new file, somewhere no sandbox can read.</source>
        <translation>サンドボックスから読めない場所の新しいファイルを選んでください。</translation>
    </message>
    <message>
        <source>The backup has no passphrase, so whoever reads the file can act as you.</source>
        <translation>バックアップにパスフレーズがないため、読んだ人はあなたになりすませます。</translation>
    </message>
    <message>
        <source>%1 cannot be read as a backup of a Deaddrop key.</source>
        <translation>%1 を Deaddrop の鍵のバックアップとして読めません。</translation>
    </message>
    <message>
        <source>%1 belongs to another project, or to another root.</source>
        <translation>%1 は別のプロジェクトか別のルートのものです。</translation>
    </message>
    <message>
        <source>The backup has a passphrase.</source>
        <translation>バックアップにパスフレーズが設定されています。</translation>
    </message>
    <message>
        <source>The key in %1 is damaged.</source>
        <translation>%1 の鍵が壊れています。</translation>
    </message>
    <message>
        <source>The name “%1” could be mistaken for that of %2 (%3).</source>
        <translation>名前「%1」は %2 (%3) と紛らわしい名前です。</translation>
    </message>
    <message>
        <source>Choose another name, or change the role with “deaddrop member approve”.</source>
        <translation>別の名前を選ぶか、「deaddrop member approve」で役割を変更してください。</translation>
    </message>
    <message>
        <source>%1 has been a gatekeeper&apos;s name on this machine.</source>
        <translation>%1 はこのマシンでゲートキーパーの名前として使われていました。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>別の名前を選んでください。</translation>
    </message>
    <message>
        <source>That key has been revoked, which is permanent.</source>
        <translation>その鍵は永久に失効しています。</translation>
    </message>
    <message>
        <source>Have a new key join.</source>
        <translation>新しい鍵で参加してもらってください。</translation>
    </message>
    <message>
        <source>The budget is at least %1 bytes.</source>
        <translation>上限は %1 バイト以上にしてください。</translation>
    </message>
    <message>
        <source>No member is called “%1”.</source>
        <translation>「%1」というメンバーはいません。</translation>
    </message>
    <message>
        <source>Give a member&apos;s name or fingerprint, or “unverified” for all that nobody has signed.</source>
        <translation>メンバーの名前か指紋、署名のないものすべてなら「unverified」を指定してください。</translation>
    </message>
    <message>
        <source>Name either lines, or an author and perhaps a time.</source>
        <translation>行か、作成者 (と必要なら日時) のどちらかを指定してください。</translation>
    </message>
    <message>
        <source>No line has the hash or id “%1”.</source>
        <translation>ハッシュまたは ID が「%1」の行はありません。</translation>
    </message>
    <message>
        <source>“deaddrop log --json” has both.</source>
        <translation>どちらも「deaddrop log --json」で分かります。</translation>
    </message>
    <message>
        <source>Give a later time.</source>
        <translation>もっと後の日時を指定してください。</translation>
    </message>
    <message>
        <source>--text needs one relay that has text and has not changed since it was listed.</source>
        <translation>--text には、文章を含み一覧の後に変わっていない中継が 1 件必要です。</translation>
    </message>
    <message>
        <source>List the relays again.</source>
        <translation>中継を一覧し直してください。</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Only the person at this machine may allow an address.</source>
        <translation>アドレスを許可できるのはこのマシンの利用者だけです。</translation>
    </message>
    <message>
        <source>A person approved this link, so it stays until one approves its removal.</source>
        <translation>人が承認したリンクのため、削除が承認されるまで残ります。</translation>
    </message>
    <message>
        <source>Choose a new folder; nothing was written.</source>
        <translation>新しいフォルダーを選んでください。何も書き込んでいません。</translation>
    </message>
    <message>
        <source>“%1” still holds issues.</source>
        <translation>「%1」にはまだ課題があります。</translation>
    </message>
    <message>
        <source>Move or close them first.</source>
        <translation>先に移動するかクローズしてください。</translation>
    </message>
    <message>
        <source>The project has not been started.</source>
        <translation>プロジェクトが開始されていません。</translation>
    </message>
    <message>
        <source>Run “deaddrop init”.</source>
        <translation>「deaddrop init」を実行してください。</translation>
    </message>
    <message>
        <source>There is a board “%1” already.</source>
        <translation>ボード「%1」はすでにあります。</translation>
    </message>
    <message>
        <source>A lane called Done counts as done until another is marked so.</source>
        <translation>Done という名前のレーンは、別のレーンを指定するまで完了とみなされます。</translation>
    </message>
    <message>
        <source>Rename it, or mark another lane.</source>
        <translation>名前を変えるか、別のレーンを指定してください。</translation>
    </message>
    <message>
        <source>No tag is called “%1”.</source>
        <translation>「%1」というタグはありません。</translation>
    </message>
    <message>
        <source>No deleted tag is called “%1”.</source>
        <translation>「%1」という削除済みのタグはありません。</translation>
    </message>
    <message>
        <source>No comment has that id.</source>
        <translation>その ID のコメントはありません。</translation>
    </message>
    <message>
        <source>“deaddrop issue show --json” gives the ids.</source>
        <translation>ID は「deaddrop issue show --json」で分かります。</translation>
    </message>
    <message>
        <source>Only a person may confirm a new remote.</source>
        <translation>新しいリモートを確定できるのは人だけです。</translation>
    </message>
    <message>
        <source>%1 filed %2</source>
        <translation>%1 が %2 を作成しました</translation>
    </message>
    <message>
        <source>%1 renamed %2</source>
        <translation>%1 が %2 の名前を変更しました</translation>
    </message>
    <message>
        <source>%1 described %2</source>
        <translation>%1 が %2 の説明を書きました</translation>
    </message>
    <message>
        <source>%1 moved %2 to %3</source>
        <translation>%1 が %2 を %3 へ移動しました</translation>
    </message>
    <message>
        <source>%1 closed %2</source>
        <translation>%1 が %2 をクローズしました</translation>
    </message>
    <message>
        <source>%1 reopened %2</source>
        <translation>%1 が %2 を再オープンしました</translation>
    </message>
    <message>
        <source>%1 tagged %2 as %3</source>
        <translation>%1 が %2 にタグ %3 を付けました</translation>
    </message>
    <message>
        <source>%1 took the tag %3 off %2</source>
        <translation>%1 が %2 からタグ %3 を外しました</translation>
    </message>
    <message>
        <source>%1 put %2 in the goal %3</source>
        <translation>%1 が %2 を目標 %3 に入れました</translation>
    </message>
    <message>
        <source>%1 took %2 out of the goal %3</source>
        <translation>%1 が %2 を目標 %3 から外しました</translation>
    </message>
    <message>
        <source>%1 assigned %2 to %3</source>
        <translation>%1 が %2 を %3 に割り当てました</translation>
    </message>
    <message>
        <source>%1 took %3 off %2</source>
        <translation>%1 が %2 の担当から %3 を外しました</translation>
    </message>
    <message>
        <source>%1 commented on %2</source>
        <translation>%1 が %2 にコメントしました</translation>
    </message>
    <message>
        <source>%1 edited a comment on %2</source>
        <translation>%1 が %2 のコメントを編集しました</translation>
    </message>
    <message>
        <source>%1 deleted a comment on %2</source>
        <translation>%1 が %2 のコメントを削除しました</translation>
    </message>
    <message>
        <source>%1 attached %3 to %2</source>
        <translation>%1 が %2 に %3 を添付しました</translation>
    </message>
    <message>
        <source>%1 approved what %3 wrote on %2</source>
        <translation>%1 が %2 への %3 の書き込みを承認しました</translation>
    </message>
    <message>
        <source>%1 rejected what %3 wrote on %2</source>
        <translation>%1 が %2 への %3 の書き込みを却下しました</translation>
    </message>
    <message>
        <source>%1 reworded what %3 wrote on %2</source>
        <translation>%1 が %2 への %3 の書き込みを書き直しました</translation>
    </message>
    <message>
        <source>%1 withdrew an approval on %2</source>
        <translation>%1 が %2 の承認を取り消しました</translation>
    </message>
    <message>
        <source>%1 held back a draft on %2</source>
        <translation>%1 が %2 の下書きを差し止めました</translation>
    </message>
    <message>
        <source>%1 revoked the key of %3</source>
        <translation>%1 が %3 の鍵を失効させました</translation>
    </message>
    <message>
        <source>%1 declined a request to join</source>
        <translation>%1 が参加申請を断りました</translation>
    </message>
    <message>
        <source>%1 changed the policy</source>
        <translation>%1 がポリシーを変更しました</translation>
    </message>
    <message>
        <source>%1 protected the board</source>
        <translation>%1 がボードを保護しました</translation>
    </message>
    <message>
        <source>the project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>this issue</source>
        <translation>この課題</translation>
    </message>
    <message>
        <source>someone</source>
        <translation>誰か</translation>
    </message>
    <message>
        <source>%1 committed to %3 for %2</source>
        <translation>%1 が %2 のために %3 へコミットしました</translation>
    </message>
    <message>
        <source>%1 committed to %3</source>
        <translation>%1 が %3 へコミットしました</translation>
    </message>
    <message>
        <source>Give some of the text to look for.</source>
        <translation>探す文章の一部を指定してください。</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>下書き</translation>
    </message>
    <message>
        <source>%1 has a bad signature, though a later record of its key vouches for it.</source>
        <translation>%1 は署名が不正ですが、同じ鍵の後の記録が保証しています。</translation>
    </message>
    <message>
        <source>This machine&apos;s copy of %1 does not match its hash.</source>
        <translation>このマシンの %1 のコピーがハッシュと一致しません。</translation>
    </message>
    <message>
        <source>No alarm has the id “%1”.</source>
        <translation>ID「%1」の警報はありません。</translation>
    </message>
    <message>
        <source>“deaddrop status” lists them.</source>
        <translation>「deaddrop status」で一覧できます。</translation>
    </message>
    <message>
        <source>A lease is from 1 to %1 minutes.</source>
        <translation>期限は 1 分から %1 分です。</translation>
    </message>
    <message>
        <source>That link would close a loop: %1.</source>
        <translation>そのリンクは循環を作ります: %1。</translation>
    </message>
    <message>
        <source>Remove one of the other links first.</source>
        <translation>先に他のリンクを 1 つ削除してください。</translation>
    </message>
    <message>
        <source>This depends on agents&apos; work that nobody has approved, so the gatekeeper will not see it until that is approved.</source>
        <translation>未承認のエージェントの作業に依存するため、それが承認されるまでゲートキーパーには見えません。</translation>
    </message>
    <message>
        <source>Nobody was called %1, so a new contributor now is. If that was a slip, use “issue assign --remove”.</source>
        <translation>%1 という人はいなかったため、新しい参加者を作成しました。誤りなら「issue assign --remove」を使ってください。</translation>
    </message>
    <message>
        <source>This replaced text that nobody had approved. Your version reaches the gatekeeper as your own words.</source>
        <translation>未承認の文章を置き換えました。あなたの文面はあなた自身の言葉としてゲートキーパーに届きます。</translation>
    </message>
    <message>
        <source>Deaddrop refuses this push: %1</source>
        <translation>Deaddrop はこのプッシュを拒否します: %1</translation>
    </message>
    <message>
        <source>it could not be checked: %1</source>
        <translation>検査できませんでした: %1</translation>
    </message>
    <message>
        <source>it changes or removes %1.</source>
        <translation>%1 を変更または削除します。</translation>
    </message>
    <message>
        <source>it loses line %2 of %1.</source>
        <translation>%1 の %2 行目が失われます。</translation>
    </message>
    <message>
        <source>it deletes the branch.</source>
        <translation>ブランチを削除します。</translation>
    </message>
    <message>
        <source>it is forced.</source>
        <translation>強制プッシュです。</translation>
    </message>
    <message>
        <source>%1 is not a bare Git repository.</source>
        <translation>%1 はベアの Git リポジトリではありません。</translation>
    </message>
    <message>
        <source>Run this on the server, on the repository that is pushed to.</source>
        <translation>サーバー上のプッシュ先リポジトリで実行してください。</translation>
    </message>
    <message>
        <source>“%1” is not a branch name that Deaddrop can use.</source>
        <translation>「%1」は Deaddrop で使えるブランチ名ではありません。</translation>
    </message>
    <message>
        <source>core.hooksPath is set, so a hook in this repository would not run.</source>
        <translation>core.hooksPath が設定されているため、このリポジトリのフックは実行されません。</translation>
    </message>
    <message>
        <source>%1 belongs to another tool, and was left alone.</source>
        <translation>%1 は別のツールのものなので変更していません。</translation>
    </message>
    <message>
        <source>Have your pre-receive hook pass its input to this command, and fail if it does: %1</source>
        <translation>pre-receive フックの入力を次のコマンドに渡し、失敗したらフックも失敗させてください: %1</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 を読めませんでした: %2。</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>読み取り専用です</translation>
    </message>
    <message>
        <source>it cannot be locked</source>
        <translation>ロックできません</translation>
    </message>
    <message>
        <source>%1 was cut short while it was open.</source>
        <translation>%1 が開いている間に切り詰められました。</translation>
    </message>
    <message>
        <source>Open the project again, and sync.</source>
        <translation>プロジェクトを開き直して同期してください。</translation>
    </message>
    <message>
        <source>The state branch at %1 now holds another project, so nothing was exchanged.</source>
        <translation>%1 の状態ブランチが別のプロジェクトになっているため、何もやり取りしていません。</translation>
    </message>
    <message>
        <source>To work on that project, use a new clone. To put this one back, delete that branch and sync.</source>
        <translation>そのプロジェクトには新しいクローンを使ってください。こちらを戻すには、そのブランチを削除して同期します。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Deaddrop.</source>
        <translation>%1 は新しい Deaddrop で書かれています。</translation>
    </message>
    <message>
        <source>Upgrade Deaddrop to open it.</source>
        <translation>開くには Deaddrop を更新してください。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 が壊れています。</translation>
    </message>
    <message>
        <source>Delete that one file and open the project again. Your writes are kept beside it.</source>
        <translation>そのファイルだけを削除してプロジェクトを開き直してください。書き込みは別に保存されています。</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>公開中…</translation>
    </message>
    <message>
        <source>There is not enough memory to work with the passphrase.</source>
        <translation>パスフレーズを処理するメモリが足りません。</translation>
    </message>
    <message>
        <source>That is not the key&apos;s passphrase.</source>
        <translation>鍵のパスフレーズが違います。</translation>
    </message>
    <message>
        <source>Hidden or direction-changing characters</source>
        <translation>隠し文字や文字方向を変える文字</translation>
    </message>
    <message>
        <source>Letters that imitate others</source>
        <translation>他の文字に似せた文字</translation>
    </message>
    <message>
        <source>A link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>An image, which can leak data when loaded</source>
        <translation>読み込むとデータが漏れる恐れのある画像</translation>
    </message>
    <message>
        <source>Markup that hides text or runs code</source>
        <translation>文章を隠したりコードを実行したりするマークアップ</translation>
    </message>
    <message>
        <source>Encoded data</source>
        <translation>エンコードされたデータ</translation>
    </message>
    <message>
        <source>Instructions aimed at an AI</source>
        <translation>AI に向けた指示</translation>
    </message>
    <message>
        <source>A secret, or the path to one</source>
        <translation>秘密情報、またはそのパス</translation>
    </message>
    <message>
        <source>%1: issues to create: %2; links: %3; to skip: %4.</source>
        <translation>%1: 作成する課題: %2、リンク: %3、スキップ: %4。</translation>
    </message>
    <message>
        <source>%1: issues created: %2; links: %3; skipped: %4.</source>
        <translation>%1: 作成した課題: %2、リンク: %3、スキップ: %4。</translation>
    </message>
    <message>
        <source>Line %1 holds a NUL character, which text does not.</source>
        <translation>%1 行目に、テキストには現れない NUL 文字があります。</translation>
    </message>
    <message>
        <source>Paste an invitation…</source>
        <translation>招待を貼り付け…</translation>
    </message>
    <message>
        <source>Protect it…</source>
        <translation>保護する…</translation>
    </message>
    <message>
        <source>Start one there</source>
        <translation>そこで開始する</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>今すぐ同期</translation>
    </message>
    <message>
        <source>Fetch repositories</source>
        <translation>リポジトリを取得</translation>
    </message>
    <message>
        <source>Show people</source>
        <translation>メンバーを表示</translation>
    </message>
    <message>
        <source>Show security</source>
        <translation>セキュリティを表示</translation>
    </message>
    <message>
        <source>Show the inbox</source>
        <translation>受信箱を表示</translation>
    </message>
    <message>
        <source>Show goals</source>
        <translation>目標を表示</translation>
    </message>
    <message>
        <source>Show repositories</source>
        <translation>リポジトリを表示</translation>
    </message>
    <message>
        <source>this action</source>
        <translation>この操作</translation>
    </message>
    <message>
        <source>If the project has moved, a person confirms that with “deaddrop sync --accept-remote”. If this is a fork or a template, “deaddrop init --copy” makes it a project of its own.</source>
        <translation>プロジェクトが移転した場合は、人が「deaddrop sync --accept-remote」で確定します。フォークやテンプレートの場合は、「deaddrop init --copy」で独立したプロジェクトになります。</translation>
    </message>
    <message>
        <source>Ask them for an invitation and run “deaddrop join”. If their root is a forgery, run “deaddrop init --force”. If this is a fork or a template, run “deaddrop init --copy”.</source>
        <translation>招待を受け取って「deaddrop join」を実行してください。ルートが偽造なら「deaddrop init --force」を、フォークやテンプレートなら「deaddrop init --copy」を実行します。</translation>
    </message>
    <message>
        <source>“deaddrop unpublished list” shows the writes that you can still discard or reword.</source>
        <translation>「deaddrop unpublished list」で、まだ破棄や書き直しができる書き込みを表示できます。</translation>
    </message>
    <message>
        <source>Set one with “deaddrop key passphrase”.</source>
        <translation>「deaddrop key passphrase」で設定してください。</translation>
    </message>
    <message>
        <source>Decide the relay that changed it first; “deaddrop relay list” shows it.</source>
        <translation>先に、それを変更した中継を判断してください。「deaddrop relay list」で表示できます。</translation>
    </message>
    <message>
        <source>If it will never come, go on without it with “deaddrop alarm write-off”.</source>
        <translation>届く見込みがなければ、「deaddrop alarm write-off」で放棄して先に進めます。</translation>
    </message>
    <message>
        <source>Set a passphrase now?</source>
        <translation>今すぐパスフレーズを設定しますか?</translation>
    </message>
    <message>
        <source>The secret:</source>
        <translation>シークレット:</translation>
    </message>
    <message>
        <source>The branch has no single root, so the guard will refuse every purge. Once it has one, install it again with --root.</source>
        <translation>ブランチのルートが一つに定まらないため、ガードはすべての抹消を拒否します。定まったら --root を付けて再インストールしてください。</translation>
    </message>
    <message>
        <source>Written off. The gatekeeper&apos;s view moves on.</source>
        <translation>放棄しました。ゲートキーパーのビューは先に進みます。</translation>
    </message>
    <message>
        <source>Nothing is missing.</source>
        <translation>欠落はありません。</translation>
    </message>
    <message>
        <source>may hold a secret</source>
        <translation>シークレットを含む可能性あり</translation>
    </message>
    <message>
        <source>No unpublished write has a text to show.</source>
        <translation>表示できるテキストを持つ未公開の書き込みはありません。</translation>
    </message>
    <message>
        <source>Discarded:</source>
        <translation>破棄しました:</translation>
    </message>
    <message>
        <source>No secret is registered on this machine.</source>
        <translation>このマシンに登録されたシークレットはありません。</translation>
    </message>
    <message>
        <source>goes with it</source>
        <translation>一緒に消える</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>残る</translation>
    </message>
    <message>
        <source>Lines purged: %1.</source>
        <translation>抹消した行: %1。</translation>
    </message>
    <message>
        <source>This copy is now project %1. Protect it with “deaddrop init”.</source>
        <translation>このコピーはプロジェクト %1 になりました。「deaddrop init」で保護してください。</translation>
    </message>
    <message>
        <source>successor</source>
        <translation>後継者</translation>
    </message>
    <message>
        <source>Standard input holds over 32 MiB, so nothing was written.</source>
        <translation>標準入力が 32 MiB を超えているため、何も書き込んでいません。</translation>
    </message>
    <message>
        <source>Give a shorter text.</source>
        <translation>もっと短いテキストを指定してください。</translation>
    </message>
    <message>
        <source>Say which it is…</source>
        <translation>どちらか選ぶ…</translation>
    </message>
    <message>
        <source>Write it off…</source>
        <translation>放棄…</translation>
    </message>
    <message>
        <source>Purge…</source>
        <translation>抹消…</translation>
    </message>
    <message>
        <source>Set a passphrase…</source>
        <translation>パスフレーズを設定…</translation>
    </message>
    <message>
        <source>Show unpublished writes…</source>
        <translation>未公開の書き込みを表示…</translation>
    </message>
    <message>
        <source>This repository has several remotes, and none is called origin: %1.</source>
        <translation>このリポジトリには複数のリモートがあり、origin という名前のものがありません: %1。</translation>
    </message>
    <message>
        <source>Choose one with “git config remote.pushDefault NAME”.</source>
        <translation>「git config remote.pushDefault NAME」で一つ選んでください。</translation>
    </message>
    <message>
        <source>--copy takes no other option.</source>
        <translation>--copy は他のオプションと併用できません。</translation>
    </message>
    <message>
        <source>This project is tied to %1, but this repository points to %2.</source>
        <translation>このプロジェクトは %1 に結び付いていますが、このリポジトリは %2 を指しています。</translation>
    </message>
    <message>
        <source>Lane “%1”</source>
        <translation>レーン「%1」</translation>
    </message>
    <message>
        <source>Board “%1”</source>
        <translation>ボード「%1」</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n issue(s)</source>
        <translation>
            <numerusform>%1 (課題 %n 件)</numerusform>
        </translation>
    </message>
    <message>
        <source>Repository “%1”</source>
        <translation>リポジトリ「%1」</translation>
    </message>
    <message>
        <source>Tag “%1”</source>
        <translation>タグ「%1」</translation>
    </message>
    <message>
        <source>Goal “%1”</source>
        <translation>目標「%1」</translation>
    </message>
    <message>
        <source>Contributor “%1”</source>
        <translation>参加者「%1」</translation>
    </message>
    <message>
        <source>A gatekeeper&apos;s kit may not be inside the repository %1, where its client would read what agents have pushed.</source>
        <translation>ゲートキーパーのキットはリポジトリ %1 の中には置けません。エージェントがプッシュした内容をクライアントが読んでしまいます。</translation>
    </message>
    <message>
        <source>Choose a folder outside every repository; nothing was written.</source>
        <translation>どのリポジトリにも含まれないフォルダーを選んでください。何も書き込んでいません。</translation>
    </message>
    <message>
        <source>The guard. It starts the client outside any repository, with no built-in tools, and without reading Git history, instruction files, settings or hooks.</source>
        <translation>これが防御の本体です。クライアントをリポジトリの外で、組み込みツールなしに、Git の履歴、指示ファイル、設定、フックを読ませずに起動します。</translation>
    </message>
    <message>
        <source>The draft on %1 holds the registered secret “%2”, so nothing was approved.</source>
        <translation>%1 の下書きに登録済みのシークレット「%2」が含まれるため、何も承認していません。</translation>
    </message>
    <message>
        <source>Rename it, or first take back the work that rests on it.</source>
        <translation>名前を変えるか、それに依存する作業を先に取り消してください。</translation>
    </message>
    <message>
        <source>Give a number of passes from 0 to %1, or another setting to change.</source>
        <translation>0 から %1 までの合格数か、変更する別の設定を指定してください。</translation>
    </message>
    <message>
        <source>This Deaddrop has no feature “%1”.</source>
        <translation>この Deaddrop に機能「%1」はありません。</translation>
    </message>
    <message numerus="yes">
        <source>in %n place(s)</source>
        <translation>
            <numerusform>%n か所</numerusform>
        </translation>
    </message>
    <message>
        <source>the two boards</source>
        <translation>二つのボード</translation>
    </message>
    <message>
        <source>Still there</source>
        <translation>まだ存在</translation>
    </message>
    <message>
        <source>On the board · %1</source>
        <translation>ボード上 · %1</translation>
    </message>
    <message>
        <source>For the gatekeeper · %1</source>
        <translation>ゲートキーパー側 · %1</translation>
    </message>
    <message>
        <source>The board and the gatekeeper read this differently</source>
        <translation>ボードとゲートキーパーで内容が異なります</translation>
    </message>
    <message>
        <source>Approving keeps the board&apos;s version, and rejecting keeps the gatekeeper&apos;s.</source>
        <translation>承認するとボードの内容が、却下するとゲートキーパーの内容が残ります。</translation>
    </message>
    <message>
        <source>The board&apos;s version cannot be given to the gatekeeper.</source>
        <translation>ボードの内容はゲートキーパーに渡せません。</translation>
    </message>
    <message>
        <source>Reject it, which keeps the gatekeeper&apos;s version.</source>
        <translation>却下して、ゲートキーパーの内容を残してください。</translation>
    </message>
    <message>
        <source>The gatekeeper&apos;s version cannot be put back on the board.</source>
        <translation>ゲートキーパーの内容はボードに戻せません。</translation>
    </message>
    <message>
        <source>Approve it, which keeps the board&apos;s version.</source>
        <translation>承認して、ボードの内容を残してください。</translation>
    </message>
    <message>
        <source>This repository no longer points to the project&apos;s remote, so nothing was written.</source>
        <translation>このリポジトリはプロジェクトのリモートを指していないため、何も書き込んでいません。</translation>
    </message>
    <message>
        <source>A person on this machine can see why with “deaddrop doctor”.</source>
        <translation>このマシンの利用者が「deaddrop doctor」で理由を確認できます。</translation>
    </message>
    <message>
        <source>Excluded in the original.</source>
        <translation>元のプロジェクトで除外済み。</translation>
    </message>
    <message>
        <source>Only a person may start a project from a copy.</source>
        <translation>コピーからプロジェクトを開始できるのは人だけです。</translation>
    </message>
    <message>
        <source>This is the project&apos;s own repository, and not a copy.</source>
        <translation>これはプロジェクト自身のリポジトリで、コピーではありません。</translation>
    </message>
    <message>
        <source>Point its origin at the copy first, or work in a clone of the copy.</source>
        <translation>先に origin をコピーに向けるか、コピーのクローンで作業してください。</translation>
    </message>
    <message>
        <source>The work tree&apos;s .epiq/project.json still names the original. For Epiq, delete it and run “deaddrop init --epiq”.</source>
        <translation>作業ツリーの .epiq/project.json はまだ元のプロジェクトを指しています。Epiq を使う場合は削除して「deaddrop init --epiq」を実行してください。</translation>
    </message>
    <message>
        <source>The remote could not be fetched first, so whatever that key has published since the last sync does not count.</source>
        <translation>事前にリモートを取得できなかったため、前回の同期以降にその鍵が公開したものは無効になります。</translation>
    </message>
    <message>
        <source>The successor must be another owner.</source>
        <translation>後継者は別のオーナーでなければなりません。</translation>
    </message>
    <message>
        <source>The key of %1 has no passphrase, and this machine has a gatekeeper. Any program that runs here can approve relays with that key.</source>
        <translation>%1 の鍵にはパスフレーズがなく、このマシンにはゲートキーパーがいます。ここで動くどのプログラムも、その鍵で中継を承認できます。</translation>
    </message>
    <message>
        <source>The gatekeeper can read the lines that you quoted. %1: %2</source>
        <translation>引用した行はゲートキーパーが読めます。%1: %2</translation>
    </message>
    <message>
        <source>This machine&apos;s journal was damaged, and all that had been published is back. A write that had not been published may be lost, so check your latest changes.</source>
        <translation>このマシンのジャーナルが破損しましたが、公開済みのものはすべて戻りました。未公開の書き込みは失われた可能性があるため、最近の変更を確認してください。</translation>
    </message>
    <message>
        <source>This project&apos;s policy requires a feature that this Deaddrop does not have, so a gatekeeper here is shown nothing. Upgrade Deaddrop.</source>
        <translation>このプロジェクトのポリシーはこの Deaddrop にない機能を必要とするため、ここのゲートキーパーには何も表示されません。Deaddrop を更新してください。</translation>
    </message>
    <message>
        <source>A record that %1 signed on %2 names something that is not on the branch, so the gatekeeper&apos;s view stops before it. A sync from a machine that has it puts it back.</source>
        <translation>%1 が %2 に署名した記録がブランチにないものを参照しているため、ゲートキーパーのビューはその手前で止まっています。それを持つマシンから同期すれば元に戻ります。</translation>
    </message>
    <message>
        <source>A member&apos;s record cannot be purged, since later records rest on it.</source>
        <translation>メンバーの記録は、後の記録が依存しているため抹消できません。</translation>
    </message>
    <message>
        <source>Quarantine it instead.</source>
        <translation>代わりに隔離してください。</translation>
    </message>
    <message>
        <source>What other work rests on stays, under the name “(purged)”.</source>
        <translation>他の作業が依存するものは「(抹消済み)」という名前で残ります。</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) to members, policy or quarantines must be made again.</source>
        <translation>
            <numerusform>メンバー、ポリシー、隔離への変更 %n 件はやり直す必要があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete that one file, and register the secrets again.</source>
        <translation>そのファイルだけを削除し、シークレットを登録し直してください。</translation>
    </message>
    <message>
        <source>A secret may have at most %1 characters.</source>
        <translation>シークレットは %1 文字までです。</translation>
    </message>
    <message>
        <source>A secret needs at least %1 letters or digits, or ordinary text would match it.</source>
        <translation>シークレットには %1 文字以上の英数字が必要です。短いと普通の文章にも一致してしまいます。</translation>
    </message>
    <message>
        <source>No secret is registered as “%1”.</source>
        <translation>「%1」という名前のシークレットは登録されていません。</translation>
    </message>
    <message>
        <source>This project is tied to %1, but this repository points to %2, so nothing was written.</source>
        <translation>このプロジェクトは %1 に結び付いていますが、このリポジトリは %2 を指しているため、何も書き込んでいません。</translation>
    </message>
    <message>
        <source>This project&apos;s policy requires a feature that this Deaddrop does not have, so the gatekeeper is shown nothing.</source>
        <translation>このプロジェクトのポリシーはこの Deaddrop にない機能を必要とするため、ゲートキーパーには何も表示されません。</translation>
    </message>
    <message>
        <source>Upgrade Deaddrop on this machine.</source>
        <translation>このマシンの Deaddrop を更新してください。</translation>
    </message>
    <message>
        <source>The branch has no root with the fingerprint %1.</source>
        <translation>ブランチに指紋 %1 のルートはありません。</translation>
    </message>
    <message>
        <source>These unpublished writes seem to hold a secret: %1.</source>
        <translation>次の未公開の書き込みにシークレットが含まれているようです: %1。</translation>
    </message>
    <message>
        <source>The last push may have arrived, and the remote has not said, so nothing was changed.</source>
        <translation>直前のプッシュが届いた可能性があり、リモートから応答がないため、変更していません。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>もう一度お試しください。</translation>
    </message>
    <message>
        <source>Another identity on this machine has since signed something that rests on that write, so nothing was changed.</source>
        <translation>このマシンの別の ID がその書き込みに依存するものに署名済みのため、変更していません。</translation>
    </message>
    <message>
        <source>Publish it, and have an owner purge it.</source>
        <translation>公開してから、オーナーに抹消してもらってください。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>The write %1 is signed by %2, so nothing was changed.</source>
        <translation>書き込み %1 は %2 が署名しているため、変更していません。</translation>
    </message>
    <message>
        <source>That identity has to discard or reword it.</source>
        <translation>その ID で破棄するか書き直す必要があります。</translation>
    </message>
    <message>
        <source>No single unpublished write has the id “%1”.</source>
        <translation>ID「%1」に一つだけ一致する未公開の書き込みはありません。</translation>
    </message>
    <message>
        <source>That write has no text to reword.</source>
        <translation>その書き込みには書き直すテキストがありません。</translation>
    </message>
    <message>
        <source>Discard it instead.</source>
        <translation>代わりに破棄してください。</translation>
    </message>
    <message>
        <source>Your text keeps a part of someone else&apos;s that nobody has approved, so nothing was written. %1: %2</source>
        <translation>未承認の他者のテキストの一部が残っているため、何も書き込んでいません。%1: %2</translation>
    </message>
    <message>
        <source>Take that part out, or approve their relay first.</source>
        <translation>その部分を取り除くか、先にその中継を承認してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n decision(s) of that key no longer count.</source>
        <translation>
            <numerusform>その鍵による判断 %n 件が無効になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The gatekeeper will never see this, because it depends on “%1”, which cannot be approved.</source>
        <translation>承認できない「%1」に依存しているため、ゲートキーパーがこれを見ることはありません。</translation>
    </message>
    <message>
        <source>The gatekeeper will never see this, because “%1” is deleted on its board.</source>
        <translation>ゲートキーパーのボードでは「%1」が削除されているため、これを見ることはありません。</translation>
    </message>
    <message>
        <source>The gatekeeper knows %1 as “%2”, where the board says “%3”.</source>
        <translation>%1 はゲートキーパーには「%2」ですが、ボードでは「%3」です。</translation>
    </message>
    <message>
        <source>What the board calls “%1” is “%2” to the gatekeeper, so nothing was written.</source>
        <translation>ボードの「%1」はゲートキーパーには「%2」なので、何も書き込んでいません。</translation>
    </message>
    <message>
        <source>The gatekeeper&apos;s view has stopped, so it will not see this until the alarm about that is dealt with.</source>
        <translation>ゲートキーパーのビューが止まっているため、その警報に対処するまでこれは見えません。</translation>
    </message>
    <message>
        <source>Other work rests on some of it, so this stays: %1.</source>
        <translation>他の作業が一部に依存しているため、次は残ります: %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n other change(s) to it go out of sight too.</source>
        <translation>
            <numerusform>それに対する他の変更 %n 件も見えなくなります。</numerusform>
        </translation>
    </message>
    <message>
        <source>(title withdrawn)</source>
        <translation>(タイトルは取り消されました)</translation>
    </message>
    <message>
        <source>This identity&apos;s key has been revoked, so nothing that it writes counts.</source>
        <translation>この ID の鍵は失効しているため、書き込んでも無効です。</translation>
    </message>
    <message>
        <source>The state branch only ever grows. To hide a line, quarantine it, and to remove one, purge it.</source>
        <translation>状態ブランチは追記専用です。行を隠すには隔離し、取り除くには抹消してください。</translation>
    </message>
    <message>
        <source>A write on this machine was cut short, by a crash or by damage, and is lost unless it had been published. Check your latest change.</source>
        <translation>このマシンの書き込みがクラッシュまたは破損で途切れました。公開済みでなければ失われています。最後の変更を確認してください。</translation>
    </message>
    <message>
        <source>Purging…</source>
        <translation>抹消中…</translation>
    </message>
    <message>
        <source>Unusual blanks, which can carry data</source>
        <translation>データを運べる不自然な空白</translation>
    </message>
    <message>
        <source>An owner removes such lines with “deaddrop purge”.</source>
        <translation>このような行はオーナーが「deaddrop purge」で取り除けます。</translation>
    </message>
    <message>
        <source>A draft names an issue that is rejected, deleted or not approved yet, so nothing was approved.</source>
        <translation>下書きが、却下済み・削除済み・未承認のいずれかの課題を参照しているため、何も承認されませんでした。</translation>
    </message>
    <message>
        <source>Approve that issue first, or reject the draft.</source>
        <translation>先にその課題を承認するか、下書きを却下してください。</translation>
    </message>
    <message>
        <source>Approve it in other words, or first take back the work that rests on it.</source>
        <translation>別の文言で承認するか、それに依存する作業を先に取り消してください。</translation>
    </message>
    <message>
        <source>Edit it out, have the gatekeeper take it back, or reject the draft.</source>
        <translation>編集して取り除くか、ゲートキーパーに取り消させるか、下書きを却下してください。</translation>
    </message>
    <message>
        <source>Only titles, descriptions and comments can be edited. “relay list --json” gives their keys.</source>
        <translation>編集できるのはタイトル、説明、コメントだけです。キーは「relay list --json」で確認できます。</translation>
    </message>
    <message>
        <source>Replaces what %1 wrote after it was drafted</source>
        <translation>下書きの後に %1 が書いた内容を置き換えます</translation>
    </message>
    <message>
        <source>Will not reach the gatekeeper, since it depends on something that cannot be approved</source>
        <translation>承認できないものに依存しているため、ゲートキーパーには届きません</translation>
    </message>
    <message>
        <source>Cannot be approved while agents would read “%1” as “%2”</source>
        <translation>エージェントが「%1」を「%2」と読む間は承認できません</translation>
    </message>
    <message>
        <source>This machine had not joined the original, so what was rejected there is on the board again. Read it with “deaddrop init --preview” before you protect it.</source>
        <translation>このマシンは元のプロジェクトに参加していなかったため、そこで却下された内容がボードに戻っています。保護する前に「deaddrop init --preview」で確認してください。</translation>
    </message>
    <message>
        <source>“deaddrop join” makes a new key for an owner to enrol.</source>
        <translation>「deaddrop join」で新しい鍵を作成し、オーナーに登録してもらってください。</translation>
    </message>
    <message>
        <source>Someone changed the project&apos;s id on the branch. Syncing puts the right one back.</source>
        <translation>ブランチ上のプロジェクト ID が変更されました。同期すると正しい ID に戻ります。</translation>
    </message>
    <message>
        <source>The revoked key of %1 signed decisions after its cut-off. They grant nothing.</source>
        <translation>失効した %1 の鍵が、打ち切り時点の後に決定へ署名しています。これらは無効です。</translation>
    </message>
    <message>
        <source>It is unsigned, and so is off the board until you approve it in the inbox.</source>
        <translation>署名がないため、受信箱で承認するまでボードには表示されません。</translation>
    </message>
    <message>
        <source>This replaced the earlier secret of that name, which is no longer looked for.</source>
        <translation>同じ名前の以前のシークレットを置き換えました。以前の値は今後検出されません。</translation>
    </message>
    <message>
        <source>Reason, which cannot be purged</source>
        <translation>理由（抹消できません）</translation>
    </message>
    <message>
        <source>That alarm stays until the gatekeeper&apos;s view moves on.</source>
        <translation>この警報は、ゲートキーパーのビューが進むまで残ります。</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) that people signed after the gap are approved again in your name.</source>
        <translation>
            <numerusform>欠落の後に人が署名した %n 件の変更が、あなたの名前で再承認されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds another project, so nothing was exchanged.</source>
        <translation>%1 には別のプロジェクトがあるため、何も送受信されませんでした。</translation>
    </message>
    <message>
        <source>Point this repository back. To work on that project, use a new clone.</source>
        <translation>このリポジトリの参照先を元に戻してください。そのプロジェクトで作業するには新しいクローンを使ってください。</translation>
    </message>
    <message>
        <source>That title replaces one that you did not approve, so nothing was changed.</source>
        <translation>そのタイトルは承認されていないタイトルの代わりであるため、何も変更されませんでした。</translation>
    </message>
    <message>
        <source>Reword it instead.</source>
        <translation>代わりに書き直してください。</translation>
    </message>
    <message>
        <source>%1 is no longer revoked.</source>
        <translation>%1 の失効は取り消されます。</translation>
    </message>
    <message>
        <source>The policy goes back to what it was.</source>
        <translation>ポリシーは以前の状態に戻ります。</translation>
    </message>
    <message>
        <source>What it purged stays erased, so the gatekeeper&apos;s view may stop until you write that off.</source>
        <translation>その鍵が抹消したものは消去されたままのため、放棄するまでゲートキーパーのビューが止まることがあります。</translation>
    </message>
    <message>
        <source>What it rejected, withdrew or quarantined comes back.</source>
        <translation>その鍵が却下、撤回、隔離したものは元に戻ります。</translation>
    </message>
    <message>
        <source>What it approved returns to the inbox.</source>
        <translation>その鍵が承認したものは受信箱に戻ります。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>レコード</translation>
    </message>
    <message>
        <source>Corrupt line</source>
        <translation>破損した行</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>ほか %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop working here. To go on, run “deaddrop join”, which makes a new key for an owner to enrol.</source>
        <translation>ここでの作業をやめてください。続けるには「deaddrop join」で新しい鍵を作成し、オーナーに登録してもらってください。</translation>
    </message>
    <message>
        <source>“%1” is not a priority.</source>
        <translation>「%1」は優先度ではありません。</translation>
    </message>
    <message>
        <source>Give urgent, high, normal, low or none.</source>
        <translation>urgent、high、normal、low、none のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation>「%1」は日付ではありません。</translation>
    </message>
    <message>
        <source>Give a day that exists, in the form 2027-02-01, or none.</source>
        <translation>実在する日付を 2027-02-01 の形式で指定するか、none を指定してください。</translation>
    </message>
    <message>
        <source>“%1” is not an estimate.</source>
        <translation>「%1」は見積もりではありません。</translation>
    </message>
    <message>
        <source>Give a number up to %1, such as 3 or 0.5, or none.</source>
        <translation>3 や 0.5 など %1 以下の数値か、none を指定してください。</translation>
    </message>
    <message>
        <source>Every lane for unfinished work is a backlog.</source>
        <translation>未完了の作業用のレーンがすべてバックログです。</translation>
    </message>
    <message>
        <source>Name a lane, or make one of them an ordinary lane again.</source>
        <translation>レーンを指定するか、いずれかを通常のレーンに戻してください。</translation>
    </message>
    <message>
        <source>The output could not be written in full.</source>
        <translation>出力を最後まで書き込めませんでした。</translation>
    </message>
    <message>
        <source>The command itself was carried out. Check for a full disk.</source>
        <translation>コマンド自体は実行されました。ディスクの空きを確認してください。</translation>
    </message>
    <message>
        <source>Make these orders?</source>
        <translation>これらを指示にしますか?</translation>
    </message>
    <message>
        <source>Standard input is empty, so nothing was written.</source>
        <translation>標準入力が空のため、何も書き込みませんでした。</translation>
    </message>
    <message>
        <source>To erase the text, give --%1 &quot;&quot;.</source>
        <translation>テキストを消すには --%1 &quot;&quot; を指定してください。</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>%1 の後</translation>
    </message>
    <message>
        <source>They are orders already.</source>
        <translation>すでに指示になっています。</translation>
    </message>
    <message>
        <source>These would become orders: %1. The id of this preview is %2.</source>
        <translation>次のものが指示になります: %1。このプレビューの ID は %2 です。</translation>
    </message>
    <message>
        <source>These are orders now: %1.</source>
        <translation>次のものが指示になりました: %1。</translation>
    </message>
    <message>
        <source>Stopped: %1.</source>
        <translation>停止しました: %1。</translation>
    </message>
    <message>
        <source>Running until %1: %2.</source>
        <translation>%1 まで自動で進みます: %2。</translation>
    </message>
    <message>
        <source>due %1</source>
        <translation>期限 %1</translation>
    </message>
    <message>
        <source>changes proposed</source>
        <translation>変更の提案あり</translation>
    </message>
    <message>
        <source>may be taken</source>
        <translation>担当済みの可能性あり</translation>
    </message>
    <message>
        <source>order</source>
        <translation>指示</translation>
    </message>
    <message>
        <source>%1, says its agent</source>
        <translation>%1 (エージェントの申告)</translation>
    </message>
    <message>
        <source>proposed</source>
        <translation>提案</translation>
    </message>
    <message>
        <source>%1; “brief” has the order as it was given</source>
        <translation>%1。出されたままの指示は「brief」で確認できます</translation>
    </message>
    <message>
        <source>The agent claims:</source>
        <translation>エージェントの申告:</translation>
    </message>
    <message>
        <source>(backlog)</source>
        <translation>(バックログ)</translation>
    </message>
    <message>
        <source>decisions a task</source>
        <translation>タスクあたりの判断数</translation>
    </message>
    <message>
        <source>waited for a person, h</source>
        <translation>人を待った時間 (時間)</translation>
    </message>
    <message>
        <source>This is the order as it was given. The board shows changes that nobody has approved: %1.</source>
        <translation>これは出されたままの指示です。ボードには未承認の変更が表示されています: %1。</translation>
    </message>
    <message>
        <source>There is no order for you now.</source>
        <translation>いまあなたへの指示はありません。</translation>
    </message>
    <message>
        <source>sent back: see the latest report</source>
        <translation>差し戻し: 最新の報告を参照</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>「%1」のことですか?</translation>
    </message>
    <message>
        <source>Filter with --query, as in --query &quot;assignee:me tag:bug is:closed&quot;.</source>
        <translation>--query &quot;assignee:me tag:bug is:closed&quot; のように --query で絞り込んでください。</translation>
    </message>
    <message>
        <source>If it is meant as text, put -- before it.</source>
        <translation>テキストとして渡すには、前に -- を置いてください。</translation>
    </message>
    <message>
        <source>Says done</source>
        <translation>完了と申告</translation>
    </message>
    <message>
        <source>Says done, %1/%2</source>
        <translation>完了と申告 %1/%2</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>The plan has a loop, in which each waits for the next: %1.</source>
        <translation>計画に循環があり、互いに次を待っています: %1。</translation>
    </message>
    <message>
        <source>Nothing was written. Change one “after” or “parent”.</source>
        <translation>何も書き込みませんでした。「after」か「parent」を 1 つ変更してください。</translation>
    </message>
    <message>
        <source>An earlier order has the key “%1” too.</source>
        <translation>前の指示にもキー「%1」があります。</translation>
    </message>
    <message>
        <source>The members are: %1.</source>
        <translation>メンバー: %1。</translation>
    </message>
    <message>
        <source>“%1” is neither an order of this plan nor the ref of one issue.</source>
        <translation>「%1」はこの計画の指示でも、1 件の課題の参照でもありません。</translation>
    </message>
    <message>
        <source>Give another order&apos;s key or number.</source>
        <translation>別の指示のキーか番号を指定してください。</translation>
    </message>
    <message>
        <source>A plan has from 1 to %1 orders.</source>
        <translation>計画に含められる指示は 1～%1 件です。</translation>
    </message>
    <message>
        <source>Order %1: %2</source>
        <translation>指示 %1: %2</translation>
    </message>
    <message>
        <source>Give a new title, body, priority, due date or estimate.</source>
        <translation>新しいタイトル、本文、優先度、期限、見積もりのいずれかを指定してください。</translation>
    </message>
    <message>
        <source>The text is too long: %1 characters, and the limit is %2.</source>
        <translation>テキストが長すぎます: %1 文字 (上限は %2)。</translation>
    </message>
    <message>
        <source>Commit the details to a repository, and say where they are.</source>
        <translation>詳細はリポジトリにコミットし、その場所を伝えてください。</translation>
    </message>
    <message>
        <source>A question offers at most %1 choices, each of 1 to %2 characters.</source>
        <translation>質問の選択肢は最大 %1 個で、それぞれ 1～%2 文字です。</translation>
    </message>
    <message>
        <source>It takes none.</source>
        <translation>引数は取りません。</translation>
    </message>
    <message>
        <source>The arguments are: %1.</source>
        <translation>引数: %1。</translation>
    </message>
    <message>
        <source>“%1” must be a JSON list of objects.</source>
        <translation>「%1」はオブジェクトの JSON リストでなければなりません。</translation>
    </message>
    <message>
        <source>In item %1 of “%2”: %3</source>
        <translation>「%2」の %1 番目の項目: %3</translation>
    </message>
    <message>
        <source>“%1” must be a list of whole numbers.</source>
        <translation>「%1」は整数のリストでなければなりません。</translation>
    </message>
    <message>
        <source>“%1” must be a number.</source>
        <translation>「%1」は数値でなければなりません。</translation>
    </message>
    <message>
        <source>--until goes with --run, so nothing was approved.</source>
        <translation>--until は --run と併用するため、何も承認しませんでした。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Due date</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>見積もり</translation>
    </message>
    <message>
        <source>Target date</source>
        <translation>目標日</translation>
    </message>
    <message>
        <source>Published: %1.</source>
        <translation>公開しました: %1。</translation>
    </message>
    <message>
        <source>No member is called %1, so no agent will take this.</source>
        <translation>%1 というメンバーはいないため、どのエージェントも引き受けません。</translation>
    </message>
    <message>
        <source>“%1:” is not a filter. Did you mean “%2:”?</source>
        <translation>「%1:」はフィルターではありません。「%2:」のことですか?</translation>
    </message>
    <message>
        <source>To search for those very words, put them in quotation marks.</source>
        <translation>その語句自体を検索するには、引用符で囲んでください。</translation>
    </message>
    <message>
        <source>This order is for %1, so you can give it no result, and they may take it from you.</source>
        <translation>この指示は %1 宛てのため、結果は出せず、担当を取られることがあります。</translation>
    </message>
    <message>
        <source>You take it from %1, who was last heard from at %2. This machine&apos;s clock says %3; if that is wrong, release it and set the clock.</source>
        <translation>%1 (最後の応答は %2) から引き継ぎます。このマシンの時計は %3 です。誤っている場合は解放して時計を合わせてください。</translation>
    </message>
    <message>
        <source>There was no claim to release, so nothing was changed.</source>
        <translation>解放する担当がなかったため、何も変更しませんでした。</translation>
    </message>
    <message>
        <source>%1 is no order, so it takes no result.</source>
        <translation>%1 は指示ではないため、結果を付けられません。</translation>
    </message>
    <message>
        <source>Say what you did with “report”.</source>
        <translation>行った作業は「report」で伝えてください。</translation>
    </message>
    <message>
        <source>%1 has no criterion %2, so nothing was written.</source>
        <translation>%1 に条件 %2 はないため、何も書き込みませんでした。</translation>
    </message>
    <message>
        <source>It has none at all: leave “met” out.</source>
        <translation>条件は 1 つもありません。「met」を省いてください。</translation>
    </message>
    <message>
        <source>They are numbered from 1 to %1.</source>
        <translation>番号は 1～%1 です。</translation>
    </message>
    <message>
        <source>Take another order with “next”.</source>
        <translation>「next」で別の指示を引き受けてください。</translation>
    </message>
    <message>
        <source>%1 has a result.</source>
        <translation>%1 にはすでに結果があります。</translation>
    </message>
    <message>
        <source>You do not hold %1, so nothing was written.</source>
        <translation>%1 はあなたの担当ではないため、何も書き込みませんでした。</translation>
    </message>
    <message>
        <source>Take an order with “next”, and finish that one.</source>
        <translation>「next」で指示を引き受け、それを終えてください。</translation>
    </message>
    <message>
        <source>%1 is an order for someone else, so nothing was written.</source>
        <translation>%1 は他の人への指示のため、何も書き込みませんでした。</translation>
    </message>
    <message>
        <source>Say what you did with “report”, and release it.</source>
        <translation>行った作業を「report」で伝え、解放してください。</translation>
    </message>
    <message>
        <source>You had given this result already, so nothing was added.</source>
        <translation>この結果はすでに出されているため、何も追加しませんでした。</translation>
    </message>
    <message>
        <source>It claims %1 of %2 criteria, so what waits for this order waits for a person.</source>
        <translation>%2 件中 %1 件の条件しか申告されていないため、この指示を待つ作業は人の判断を待ちます。</translation>
    </message>
    <message>
        <source>This identity is not enrolled, so it counts as unverified, and no mandate lets its progress through.</source>
        <translation>この ID は未登録のため未検証として扱われ、どの委任でも進捗は通りません。</translation>
    </message>
    <message>
        <source>An alarm has stopped the cleared view, so newer orders are not on offer.</source>
        <translation>警報により承認済みビューが止まっているため、新しい指示は提示されません。</translation>
    </message>
    <message>
        <source>%1 has two words for the same step of its progress: “%2” from %3, and then “%4” from %5. The first stands. A sandbox may have been copied.</source>
        <translation>%1 の進捗の同じ段階に 2 つの申告があります: %3 の「%2」と、その後の %5 の「%4」。最初のものが有効です。サンドボックスが複製された可能性があります。</translation>
    </message>
    <message>
        <source>Another machine with the key of %1 holds %2.</source>
        <translation>%1 の鍵を持つ別のマシンが %2 を担当しています。</translation>
    </message>
    <message>
        <source>Take another issue. If that copy of this sandbox is gone, release this one first.</source>
        <translation>別の課題を引き受けてください。このサンドボックスの複製がもうない場合は、先にこれを解放してください。</translation>
    </message>
    <message>
        <source>It can be taken again once a person sends it back.</source>
        <translation>人が差し戻すと、再び引き受けられます。</translation>
    </message>
    <message>
        <source>This machine&apos;s clock and that of %1 differ by %2 minutes or more. Set the wrong one right.</source>
        <translation>このマシンと %1 の時計が %2 分以上ずれています。誤っている方を合わせてください。</translation>
    </message>
    <message>
        <source>%1 is a note, and cannot be an order.</source>
        <translation>%1 はメモのため、指示にできません。</translation>
    </message>
    <message>
        <source>%1 cannot be approved as it is, so nothing was adopted.</source>
        <translation>%1 はこのままでは承認できないため、何も指示にしませんでした。</translation>
    </message>
    <message>
        <source>File it again in your own words.</source>
        <translation>自分の言葉で起票し直してください。</translation>
    </message>
    <message>
        <source>It has changed since it was shown, so nothing was adopted.</source>
        <translation>表示後に変更されたため、何も指示にしませんでした。</translation>
    </message>
    <message>
        <source>Look at it again.</source>
        <translation>もう一度確認してください。</translation>
    </message>
    <message>
        <source>The scanner marks text of %1, so nothing was adopted. %2: %3</source>
        <translation>スキャナーが %1 のテキストに印を付けたため、何も指示にしませんでした。%2: %3</translation>
    </message>
    <message>
        <source>Read it with --preview, and pass the id from there to --shown.</source>
        <translation>--preview で読み、そこに出る ID を --shown に渡してください。</translation>
    </message>
    <message>
        <source>The gatekeeper has the result. Its order stays open, and goes to no agent until it is sent back.</source>
        <translation>結果はゲートキーパーに届きました。指示は開いたままで、差し戻されるまでどのエージェントにも渡りません。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s), until %1</source>
        <translation>
            <numerusform>%n 件の指示、%1 まで</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan stops running by itself. Its orders stay, and each result will need you.</source>
        <translation>計画は自動では進まなくなります。指示は残り、結果ごとにあなたの判断が必要になります。</translation>
    </message>
    <message>
        <source>%1 is no order, so nothing was signed.</source>
        <translation>%1 は指示ではないため、何も署名しませんでした。</translation>
    </message>
    <message>
        <source>Adopt it first.</source>
        <translation>先に指示にしてください。</translation>
    </message>
    <message>
        <source>%1 has passed, so nothing was signed.</source>
        <translation>%1 は過ぎているため、何も署名しませんでした。</translation>
    </message>
    <message>
        <source>Give a later time, or a span such as 8h.</source>
        <translation>もっと後の時刻か、8h のような期間を指定してください。</translation>
    </message>
    <message>
        <source>Name the orders to let run.</source>
        <translation>自動で進める指示を指定してください。</translation>
    </message>
    <message>
        <source>%1 is finished, so nothing was signed.</source>
        <translation>%1 は完了しているため、何も署名しませんでした。</translation>
    </message>
    <message>
        <source>These run as they were given, without the changes that the board shows: %1.</source>
        <translation>次の指示は、ボード上の変更を含めず、出されたままの内容で進みます: %1。</translation>
    </message>
    <message>
        <source>None of these was running, so nothing was changed.</source>
        <translation>どれも進行中ではなかったため、何も変更しませんでした。</translation>
    </message>
    <message>
        <source>started</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>ブロック中</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>辞退</translation>
    </message>
    <message>
        <source>%1, with no criterion met</source>
        <translation>%1 (満たした条件なし)</translation>
    </message>
    <message>
        <source>The plan is still running, and more results will join these.</source>
        <translation>計画はまだ進行中で、さらに結果が加わります。</translation>
    </message>
    <message>
        <source>The plan has finished.</source>
        <translation>計画は終了しました。</translation>
    </message>
    <message>
        <source>The plan has stalled: no agent can go on with what is left.</source>
        <translation>計画は停滞しています。残りを進められるエージェントがいません。</translation>
    </message>
    <message>
        <source>The plan has run out of time.</source>
        <translation>計画は時間切れになりました。</translation>
    </message>
    <message>
        <source>The plan was stopped.</source>
        <translation>計画は停止されました。</translation>
    </message>
    <message>
        <source>An alarm stopped the plan. %1</source>
        <translation>警報により計画が停止しました。%1</translation>
    </message>
    <message>
        <source>Has more than one result</source>
        <translation>結果が複数あります</translation>
    </message>
    <message>
        <source>Answers other criteria than the order has now</source>
        <translation>現在の指示とは異なる条件に対する結果です</translation>
    </message>
    <message>
        <source>Is not from the agent that has the order</source>
        <translation>指示を担当するエージェントからのものではありません</translation>
    </message>
    <message>
        <source>Sent back, to be worked on again</source>
        <translation>再作業のため差し戻し</translation>
    </message>
    <message>
        <source>Holds this order, and has gone silent</source>
        <translation>この指示を担当したまま応答がありません</translation>
    </message>
    <message>
        <source>Nothing has come from it for longer than its lease</source>
        <translation>期限を過ぎても応答がありません</translation>
    </message>
    <message>
        <source>Approving releases the order, and rejecting goes on waiting.</source>
        <translation>承認すると指示を解放し、却下すると待ち続けます。</translation>
    </message>
    <message>
        <source>A plan has several texts.</source>
        <translation>計画には複数のテキストがあります。</translation>
    </message>
    <message>
        <source>Name the one to replace with --edit.</source>
        <translation>置き換えるものを --edit で指定してください。</translation>
    </message>
    <message>
        <source>That relay has been decided, or has changed since it was listed.</source>
        <translation>その中継は判断済みか、一覧表示の後に変更されています。</translation>
    </message>
    <message>
        <source>These waited for what you dropped, and now wait neither for it nor for what came before it: %1.</source>
        <translation>次の指示は外した指示を待っていましたが、今後はそれもその前の作業も待ちません: %1。</translation>
    </message>
    <message>
        <source>That drops all of it.</source>
        <translation>それではすべてが外れます。</translation>
    </message>
    <message>
        <source>There is no open order in this to let run, so nothing was approved.</source>
        <translation>自動で進められる未完了の指示がないため、何も承認しませんでした。</translation>
    </message>
    <message>
        <source>Approve it without that.</source>
        <translation>それを付けずに承認してください。</translation>
    </message>
    <message>
        <source>Approve or reject it.</source>
        <translation>承認するか却下してください。</translation>
    </message>
    <message numerus="yes">
        <source>This relay has the results of %n orders, all done.</source>
        <translation>
            <numerusform>この中継には %n 件の指示の結果があり、すべて完了です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Say which to send back, with --issue.</source>
        <translation>差し戻すものを --issue で指定してください。</translation>
    </message>
    <message>
        <source>Relay %1 holds no question.</source>
        <translation>中継 %1 に質問はありません。</translation>
    </message>
    <message>
        <source>These results still wait: %1.</source>
        <translation>次の結果はまだ判断待ちです: %1。</translation>
    </message>
    <message>
        <source>Relay %1 holds no result.</source>
        <translation>中継 %1 に結果はありません。</translation>
    </message>
    <message>
        <source>The relay has no waiting result for “%1”.</source>
        <translation>この中継に「%1」の判断待ちの結果はありません。</translation>
    </message>
    <message>
        <source>Give an answer, or the number of a choice.</source>
        <translation>回答か、選択肢の番号を指定してください。</translation>
    </message>
    <message>
        <source>The question has no choice %1.</source>
        <translation>この質問に選択肢 %1 はありません。</translation>
    </message>
    <message>
        <source>It offers none, so answer in words.</source>
        <translation>選択肢がないため、文章で回答してください。</translation>
    </message>
    <message>
        <source>%1 accepted the result of %2</source>
        <translation>%1 が %2 の結果を受け入れました</translation>
    </message>
    <message>
        <source>%1 sent %2 back</source>
        <translation>%1 が %2 を差し戻しました</translation>
    </message>
    <message>
        <source>%1 answered %3 on %2</source>
        <translation>%1 が %2 について %3 に回答しました</translation>
    </message>
    <message>
        <source>%1 made %2 an order</source>
        <translation>%1 が %2 を指示にしました</translation>
    </message>
    <message>
        <source>%1 let the plan of %2 run</source>
        <translation>%1 が %2 の計画を自動で進めるようにしました</translation>
    </message>
    <message>
        <source>%1 stopped the plan of %2</source>
        <translation>%1 が %2 の計画を停止しました</translation>
    </message>
    <message>
        <source>%1 changed %2</source>
        <translation>%1 が %2 を変更しました</translation>
    </message>
    <message>
        <source>With other terms, this no longer runs without you: %1. Let it run again if it should.</source>
        <translation>内容が変わったため、次の指示は自動では進まなくなりました: %1。必要なら再度自動で進めてください。</translation>
    </message>
    <message>
        <source>%1. Criteria met: %3 (of %2)</source>
        <translation>%1。満たした条件: %3 (全 %2 件)</translation>
    </message>
    <message>
        <source>The criteria of %1 have changed since you took it, so nothing was written.</source>
        <translation>引き受けた後に %1 の条件が変わったため、何も書き込みませんでした。</translation>
    </message>
    <message>
        <source>Read them with “next”, and then finish.</source>
        <translation>「next」で条件を読んでから終えてください。</translation>
    </message>
    <message>
        <source>The gatekeeper has the question. Its agent waits until the gatekeeper or a person comments on the issue.</source>
        <translation>質問はゲートキーパーに届きました。ゲートキーパーか人が課題にコメントするまで、エージェントは待ちます。</translation>
    </message>
    <message>
        <source>The orders that it closed stay closed. Reopen one to have it done again.</source>
        <translation>閉じた指示は閉じたままです。やり直させるには再開してください。</translation>
    </message>
    <message>
        <source>%1, was %2</source>
        <translation>%1 (変更前: %2)</translation>
    </message>
    <message>
        <source>These are closed without being done, so whatever waited for them can start: %1.</source>
        <translation>次の指示は未完了のまま閉じられたため、それを待っていた作業が始まります: %1。</translation>
    </message>
    <message>
        <source>Put it on a Git server with “deaddrop server set URL”, or give its address there with --url.</source>
        <translation>「deaddrop server set URL」で Git サーバーに置くか、--url でそのアドレスを指定してください。</translation>
    </message>
    <message>
        <source>The time limit is a number of minutes, such as 45 or 0.5, or 0 for none.</source>
        <translation>制限時間は 45 や 0.5 などの分数です。0 は無制限です。</translation>
    </message>
    <message>
        <source>By its runner&apos;s account: %1.</source>
        <translation>ランナーの申告: %1。</translation>
    </message>
    <message>
        <source>in a sandbox, set DEADDROP_TICKET to it and run “deaddrop join”. It is a secret, and is not shown again. It admits %1 keys as %2, until %3.</source>
        <translation>サンドボックスで DEADDROP_TICKET に設定し、「deaddrop join」を実行してください。これは秘密情報で、再表示されません。%3 まで、%1 個の鍵を %2 として受け入れます。</translation>
    </message>
    <message>
        <source>There are no tickets. An owner makes one with “deaddrop ticket new NAME”.</source>
        <translation>チケットはありません。オーナーが「deaddrop ticket new NAME」で作成できます。</translation>
    </message>
    <message>
        <source>%1 of %2 used</source>
        <translation>%2 回中 %1 回使用</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>%1 まで</translation>
    </message>
    <message>
        <source>every agent</source>
        <translation>すべてのエージェント</translation>
    </message>
    <message>
        <source>Asked %1 to stop.</source>
        <translation>%1 に停止を要求しました。</translation>
    </message>
    <message>
        <source>Asked %1 to pause.</source>
        <translation>%1 に一時停止を要求しました。</translation>
    </message>
    <message>
        <source>Asked %1 to resume.</source>
        <translation>%1 に再開を要求しました。</translation>
    </message>
    <message>
        <source>stop requested</source>
        <translation>停止を要求済み</translation>
    </message>
    <message>
        <source>pause requested</source>
        <translation>一時停止を要求済み</translation>
    </message>
    <message>
        <source>Its file “ticket” is a secret.</source>
        <translation>ファイル「ticket」は秘密情報です。</translation>
    </message>
    <message>
        <source>Put it on a server…</source>
        <translation>サーバーに置く…</translation>
    </message>
    <message>
        <source>Your changes are saved on this machine. Background syncs wait longer and longer between tries.</source>
        <translation>変更はこのマシンに保存されています。バックグラウンド同期は再試行の間隔を徐々に延ばします。</translation>
    </message>
    <message>
        <source>%1 asks for fewer requests.</source>
        <translation>%1 がリクエストを減らすよう求めています。</translation>
    </message>
    <message>
        <source>%1 answered with an error of its own.</source>
        <translation>%1 がサーバー側のエラーを返しました。</translation>
    </message>
    <message>
        <source>%1 knows who you are, and does not let you do this.</source>
        <translation>%1 はあなたを認識していますが、この操作を許可していません。</translation>
    </message>
    <message>
        <source>Ask its administrator for write access for that account or key.</source>
        <translation>そのアカウントまたは鍵への書き込み権限を管理者に依頼してください。</translation>
    </message>
    <message>
        <source>The request to %1 was refused with no reason, as a sandbox&apos;s policy or a proxy does.</source>
        <translation>%1 へのリクエストが理由なしに拒否されました。サンドボックスのポリシーやプロキシによる拒否と考えられます。</translation>
    </message>
    <message>
        <source>Check that their rules allow this repository, as it is spelled here, and then that your account may use it.</source>
        <translation>それらのルールがこの表記のリポジトリを許可しているか、次にアカウントに利用権限があるかを確認してください。</translation>
    </message>
    <message>
        <source>Name one agent, or give --all.</source>
        <translation>エージェントを 1 つ指定するか、--all を付けてください。</translation>
    </message>
    <message>
        <source>A ticket names its root and its role, so give neither.</source>
        <translation>チケットにはルートと役割が含まれるため、どちらも指定しないでください。</translation>
    </message>
    <message>
        <source>The command is done: %1.</source>
        <translation>コマンドが完了しました: %1。</translation>
    </message>
    <message>
        <source>The command was ended at its time limit.</source>
        <translation>制限時間に達したためコマンドを終了しました。</translation>
    </message>
    <message>
        <source>The command ended with status %1.</source>
        <translation>コマンドはステータス %1 で終了しました。</translation>
    </message>
    <message>
        <source>The command has failed %1 times, so the runner ends.</source>
        <translation>コマンドが %1 回失敗したため、ランナーを終了します。</translation>
    </message>
    <message>
        <source>Its output says why. What had arrived is kept for the next start.</source>
        <translation>理由は出力にあります。届いていたものは次回の開始まで保持されます。</translation>
    </message>
    <message>
        <source>Stopped the command. What had arrived is kept for its next start.</source>
        <translation>コマンドを停止しました。届いていたものは次回の開始まで保持されます。</translation>
    </message>
    <message>
        <source>Working on %1: %2</source>
        <translation>%1 に取り組んでいます: %2</translation>
    </message>
    <message>
        <source>The command ended with status %1, and gave no result.</source>
        <translation>コマンドはステータス %1 で終了し、結果を返しませんでした。</translation>
    </message>
    <message>
        <source>%1 waits for a person&apos;s answer.</source>
        <translation>%1 は人の回答を待っています。</translation>
    </message>
    <message>
        <source>%1 was closed or taken away, so the work on it was ended.</source>
        <translation>%1 がクローズされたか取り上げられたため、作業を終了しました。</translation>
    </message>
    <message>
        <source>The runner ended the command at its time limit, with no result.</source>
        <translation>ランナーは制限時間でコマンドを終了しました。結果はありません。</translation>
    </message>
    <message>
        <source>The runner started the command %1 times, and it gave no result. It last ended with status %2.</source>
        <translation>ランナーはコマンドを %1 回開始しましたが、結果はありませんでした。最後のステータスは %2 です。</translation>
    </message>
    <message>
        <source>Reported %1 as failed.</source>
        <translation>%1 を失敗として報告しました。</translation>
    </message>
    <message>
        <source>There is no program “%1” that can be run.</source>
        <translation>実行できるプログラム「%1」がありません。</translation>
    </message>
    <message>
        <source>Install it, or give its path. No order was taken.</source>
        <translation>インストールするか、パスを指定してください。指示は引き受けていません。</translation>
    </message>
    <message>
        <source>The runner never acts as a person.</source>
        <translation>ランナーが人として動作することはありません。</translation>
    </message>
    <message>
        <source>Name an agent, an auditor or a gatekeeper with --as.</source>
        <translation>--as でエージェント、監査役、またはゲートキーパーを指定してください。</translation>
    </message>
    <message>
        <source>A runner is working as %1 on this machine already.</source>
        <translation>このマシンではすでにランナーが %1 として動作しています。</translation>
    </message>
    <message>
        <source>Give each runner an identity or a sandbox of its own.</source>
        <translation>ランナーごとに別の ID またはサンドボックスを用意してください。</translation>
    </message>
    <message>
        <source>The command has given no result on %1 orders in a row, so the runner ends.</source>
        <translation>コマンドが %1 件の指示で続けて結果を返さなかったため、ランナーを終了します。</translation>
    </message>
    <message>
        <source>Its output says why. Mend that, and send those orders back.</source>
        <translation>理由は出力にあります。修正してから、それらの指示を差し戻してください。</translation>
    </message>
    <message>
        <source>Resumed by a person.</source>
        <translation>人が再開しました。</translation>
    </message>
    <message>
        <source>Paused by a person.</source>
        <translation>人が一時停止しました。</translation>
    </message>
    <message>
        <source>Stopped by a person.</source>
        <translation>人が停止しました。</translation>
    </message>
    <message>
        <source>Waiting for work as %1.</source>
        <translation>%1 として作業を待っています。</translation>
    </message>
    <message>
        <source>Some writes are not published yet.</source>
        <translation>一部の書き込みはまだ公開されていません。</translation>
    </message>
    <message>
        <source>Syncing fails: %1.</source>
        <translation>同期に失敗しています: %1。</translation>
    </message>
    <message>
        <source>Syncing works again.</source>
        <translation>同期が復旧しました。</translation>
    </message>
    <message>
        <source>This identity&apos;s key has been revoked, so the runner ends.</source>
        <translation>この ID の鍵は失効しているため、ランナーを終了します。</translation>
    </message>
    <message>
        <source>Ask an owner for a new ticket.</source>
        <translation>オーナーに新しいチケットを依頼してください。</translation>
    </message>
    <message>
        <source>Starting it again in %1 s.</source>
        <translation>%1 秒後にもう一度開始します。</translation>
    </message>
    <message>
        <source>The command could not be started: %1.</source>
        <translation>コマンドを開始できませんでした: %1。</translation>
    </message>
    <message>
        <source>No agent is called “%1”.</source>
        <translation>「%1」というエージェントはいません。</translation>
    </message>
    <message>
        <source>A key joined with the ticket of %1 after that had expired, and gave a false time. The ticket has leaked, so revoke it.</source>
        <translation>%1 のチケットの期限後に、偽の時刻で鍵が参加しました。チケットが漏えいしているので、失効させてください。</translation>
    </message>
    <message>
        <source>Two keys have taken the same use of the ticket of %1, and only one counts. The ticket has leaked, so revoke it.</source>
        <translation>2 つの鍵が %1 のチケットの同じ枠を使い、有効なのは 1 つだけです。チケットが漏えいしているので、失効させてください。</translation>
    </message>
    <message>
        <source>%1 has paused this agent, so it gets no new work.</source>
        <translation>%1 がこのエージェントを一時停止したため、新しい作業は割り当てられません。</translation>
    </message>
    <message>
        <source>Finish what you hold, and wait to be resumed.</source>
        <translation>保持している作業を終え、再開を待ってください。</translation>
    </message>
    <message>
        <source>%1 has stopped this agent.</source>
        <translation>%1 がこのエージェントを停止しました。</translation>
    </message>
    <message>
        <source>Do no more work until you are resumed.</source>
        <translation>再開されるまで作業しないでください。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 トークン</translation>
    </message>
    <message>
        <source>started %1 times</source>
        <translation>%1 回開始</translation>
    </message>
    <message>
        <source>all agents</source>
        <translation>すべてのエージェント</translation>
    </message>
    <message numerus="yes">
        <source>%1, by a ticket for %n key(s)</source>
        <translation>
            <numerusform>%1 (鍵 %n 個分のチケット)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 paused %3</source>
        <translation>%1 が %3 を一時停止しました</translation>
    </message>
    <message>
        <source>%1 stopped %3</source>
        <translation>%1 が %3 を停止しました</translation>
    </message>
    <message>
        <source>%1 resumed %3</source>
        <translation>%1 が %3 を再開しました</translation>
    </message>
    <message>
        <source>The MCP entry for Claude Code, and for most other clients.</source>
        <translation>Claude Code と他の多くのクライアント用の MCP エントリです。</translation>
    </message>
    <message>
        <source>The MCP entry for Codex&apos;s config.toml.</source>
        <translation>Codex の config.toml 用の MCP エントリです。</translation>
    </message>
    <message>
        <source>The MCP entry for Gemini CLI&apos;s settings.json.</source>
        <translation>Gemini CLI の settings.json 用の MCP エントリです。</translation>
    </message>
    <message>
        <source>The MCP entry for opencode.</source>
        <translation>opencode 用の MCP エントリです。</translation>
    </message>
    <message>
        <source>Run it in the sandbox. It sets up Git, clones the code and joins: with DEADDROP_TICKET at once, and otherwise by asking.</source>
        <translation>サンドボックス内で実行します。Git を設定し、コードをクローンして参加します。DEADDROP_TICKET があれば即時、なければ申請します。</translation>
    </message>
    <message>
        <source>What the sandbox runs: the set-up, and then the runner.</source>
        <translation>サンドボックスが実行するものです。セットアップの後にランナーを開始します。</translation>
    </message>
    <message>
        <source>What the runner starts for each order.</source>
        <translation>ランナーが指示ごとに開始するものです。</translation>
    </message>
    <message>
        <source>It follows each prompt. Add your own instructions here.</source>
        <translation>各プロンプトの後に付きます。独自の説明はここに追加してください。</translation>
    </message>
    <message>
        <source>Run this. It builds the image and starts the agent in OpenShell. Add --provider with the model&apos;s provider.</source>
        <translation>これを実行します。イメージをビルドし、OpenShell でエージェントを開始します。--provider でモデルのプロバイダーを追加してください。</translation>
    </message>
    <message>
        <source>Run this, with %1 and %2 set. It builds the image and starts the agent. A container has the real keys and the whole network.</source>
        <translation>%1 と %2 を設定して実行します。イメージをビルドし、エージェントを開始します。コンテナは本物の鍵を持ち、ネットワーク全体に接続できます。</translation>
    </message>
    <message>
        <source>The sandbox&apos;s image. It holds no secret.</source>
        <translation>サンドボックスのイメージです。秘密情報は含みません。</translation>
    </message>
    <message>
        <source>The client&apos;s settings, which turn every other tool off.</source>
        <translation>他のツールをすべて無効にする、クライアントの設定です。</translation>
    </message>
    <message>
        <source>Runs the gatekeeper unattended: it starts the client whenever something has been approved.</source>
        <translation>ゲートキーパーを無人で実行します。何かが承認されるたびにクライアントを開始します。</translation>
    </message>
    <message>
        <source>This system&apos;s Deaddrop cannot be copied into a Linux sandbox.</source>
        <translation>このシステムの Deaddrop は Linux のサンドボックスにコピーできません。</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a variable, a provider or a model.</source>
        <translation>「%1」は変数、プロバイダー、モデルの名前として使えません。</translation>
    </message>
    <message>
        <source>These are plain names, such as GITHUB_TOKEN, acme-git and sonnet.</source>
        <translation>GITHUB_TOKEN、acme-git、sonnet のような単純な名前にしてください。</translation>
    </message>
    <message>
        <source>“%1” is a host, and no repository.</source>
        <translation>「%1」はホストであり、リポジトリではありません。</translation>
    </message>
    <message>
        <source>--token takes HOST=VARIABLE, for the host of a code repository that is not the workflow&apos;s.</source>
        <translation>--token には、ワークフローとは別のコードリポジトリのホストについて HOST=VARIABLE を指定します。</translation>
    </message>
    <message>
        <source>A token goes only to its own host, so %1 cannot serve two.</source>
        <translation>トークンは自分のホストにしか送られないため、%1 を 2 つのホストに使うことはできません。</translation>
    </message>
    <message>
        <source>The model&apos;s address must be a plain one, such as %1.</source>
        <translation>モデルのアドレスは %1 のような単純なものにしてください。</translation>
    </message>
    <message>
        <source>This project is in a folder, and a sandbox needs an https address to reach it by.</source>
        <translation>このプロジェクトはフォルダー内にあります。サンドボックスから接続するには https アドレスが必要です。</translation>
    </message>
    <message>
        <source>A kit gives opencode Anthropic&apos;s provider only, so its model begins with “anthropic/”.</source>
        <translation>キットは opencode に Anthropic のプロバイダーだけを与えるため、モデル名は「anthropic/」で始まります。</translation>
    </message>
    <message>
        <source>%1 cannot be a gatekeeper, because its own tools cannot all be turned off.</source>
        <translation>%1 は独自のツールをすべて無効にできないため、ゲートキーパーにはなれません。</translation>
    </message>
    <message>
        <source>Use Claude Code, Gemini CLI or opencode.</source>
        <translation>Claude Code、Gemini CLI、または opencode を使ってください。</translation>
    </message>
    <message>
        <source>Install that, and try again.</source>
        <translation>インストールしてから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The ticket of %1 has been revoked.</source>
        <translation>%1 のチケットは失効しています。</translation>
    </message>
    <message>
        <source>To give it a new one, open its settings and start it from there.</source>
        <translation>新しいチケットを与えるには、設定を開いてそこから開始してください。</translation>
    </message>
    <message>
        <source>Choose a client.</source>
        <translation>クライアントを選んでください。</translation>
    </message>
    <message>
        <source>It needs a key for its model.</source>
        <translation>モデルの鍵が必要です。</translation>
    </message>
    <message>
        <source>%1 runs here in another role.</source>
        <translation>%1 はここで別の役割で動作しています。</translation>
    </message>
    <message>
        <source>%1 is not set up to run on this machine.</source>
        <translation>%1 はこのマシンで実行するよう設定されていません。</translation>
    </message>
    <message>
        <source>%1 is no gatekeeper on this machine.</source>
        <translation>%1 はこのマシンのゲートキーパーではありません。</translation>
    </message>
    <message>
        <source>Run this, with %1 and %2 set. It starts the agent in sandbox-runtime, which is given stand-ins for both.</source>
        <translation>%1 と %2 を設定して実行します。sandbox-runtime でエージェントを開始し、どちらも代替値が渡されます。</translation>
    </message>
    <message>
        <source>What the sandbox may reach, read and write.</source>
        <translation>サンドボックスが接続、読み取り、書き込みできる範囲です。</translation>
    </message>
    <message>
        <source>A ticket keeps the name and the role that it was made with.</source>
        <translation>チケットの名前と役割は作成時のままです。</translation>
    </message>
    <message>
        <source>Revoke it, and make a new one.</source>
        <translation>失効させて、新しいものを作成してください。</translation>
    </message>
    <message>
        <source>This project has no such ticket.</source>
        <translation>このプロジェクトにそのチケットはありません。</translation>
    </message>
    <message>
        <source>Check that it was copied whole, and that the owner who made it has synced.</source>
        <translation>全体がコピーされているか、作成したオーナーが同期済みかを確認してください。</translation>
    </message>
    <message>
        <source>Ask an owner for a new one.</source>
        <translation>オーナーに新しいものを依頼してください。</translation>
    </message>
    <message numerus="yes">
        <source>The ticket of %1 has been used %n time(s), which is all that it allows.</source>
        <translation>
            <numerusform>%1 のチケットは上限の %n 回まで使用されました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The ticket of %1 expired at %2.</source>
        <translation>%1 のチケットは %2 に期限が切れました。</translation>
    </message>
    <message>
        <source>This identity is %1 already, so it cannot join as %2.</source>
        <translation>この ID はすでに %1 なので、%2 として参加できません。</translation>
    </message>
    <message>
        <source>Use the ticket in a sandbox of its own, or name a new identity with --as.</source>
        <translation>チケットは専用のサンドボックスで使うか、--as で新しい ID を指定してください。</translation>
    </message>
    <message>
        <source>That is not a whole ticket.</source>
        <translation>完全なチケットではありません。</translation>
    </message>
    <message>
        <source>A ticket is one line of 113 characters that begins with “deaddrop-ticket:”.</source>
        <translation>チケットは「deaddrop-ticket:」で始まる 113 文字の 1 行です。</translation>
    </message>
    <message>
        <source>A ticket makes an agent or an auditor, and nothing else.</source>
        <translation>チケットで作れるのはエージェントか監査役だけです。</translation>
    </message>
    <message>
        <source>A ticket has from 1 to %1 uses.</source>
        <translation>チケットの使用回数は 1 から %1 までです。</translation>
    </message>
    <message>
        <source>That time has passed, so no ticket was made.</source>
        <translation>その時刻は過ぎているため、チケットは作成されませんでした。</translation>
    </message>
    <message>
        <source>Give a later one, or a span such as 30d.</source>
        <translation>より後の時刻か、30d のような期間を指定してください。</translation>
    </message>
    <message>
        <source>No ticket is called “%1”.</source>
        <translation>「%1」というチケットはありません。</translation>
    </message>
    <message>
        <source>“deaddrop ticket list” shows them.</source>
        <translation>「deaddrop ticket list」で一覧できます。</translation>
    </message>
    <message>
        <source>It had been revoked already, so nothing was changed.</source>
        <translation>すでに失効していたため、何も変更されませんでした。</translation>
    </message>
    <message>
        <source>%1 holds another project.</source>
        <translation>%1 には別のプロジェクトがあります。</translation>
    </message>
    <message>
        <source>Create an empty repository for this one.</source>
        <translation>このプロジェクト用に空のリポジトリを作成してください。</translation>
    </message>
    <message>
        <source>This repository has a remote already: %1.</source>
        <translation>このリポジトリにはすでにリモートがあります: %1。</translation>
    </message>
    <message>
        <source>To move it, change that with Git, and run “deaddrop sync --accept-remote”.</source>
        <translation>移動するには Git で変更し、「deaddrop sync --accept-remote」を実行してください。</translation>
    </message>
    <message>
        <source>Check the address and the network. The project stays on this machine.</source>
        <translation>アドレスとネットワークを確認してください。プロジェクトはこのマシンに残ります。</translation>
    </message>
    <message>
        <source>It may read and push to %1.</source>
        <translation>%1 の読み取りとプッシュができます。</translation>
    </message>
    <message>
        <source>It may read %1.</source>
        <translation>%1 を読み取れます。</translation>
    </message>
    <message>
        <source>It can use a model&apos;s key, and send what it has to %1.</source>
        <translation>モデルの鍵を使い、持っているものを %1 に送れます。</translation>
    </message>
    <message>
        <source>It reaches no other host, and is given stand-ins for the Git token and the model&apos;s key.</source>
        <translation>他のホストには接続できず、Git トークンとモデルの鍵には代替値が渡されます。</translation>
    </message>
    <message>
        <source>It reaches the whole network, and holds the real Git token and model&apos;s key.</source>
        <translation>ネットワーク全体に接続でき、本物の Git トークンとモデルの鍵を持ちます。</translation>
    </message>
    <message>
        <source>The command prints faster than this is read, so some of it is left out.</source>
        <translation>コマンドの出力が読み取りより速いため、一部を省略します。</translation>
    </message>
    <message>
        <source>“deaddrop agents” shows which agents have confirmed it. Auditors and gatekeepers are not listed there.</source>
        <translation>確認済みのエージェントは「deaddrop agents」で分かります。監査役とゲートキーパーは表示されません。</translation>
    </message>
    <message>
        <source>not connected yet</source>
        <translation>未接続</translation>
    </message>
    <message>
        <source>You did not sign in, so nothing was exchanged.</source>
        <translation>サインインしなかったため、何もやり取りしていません。</translation>
    </message>
    <message>
        <source>Starting the command. New items for it: %1.</source>
        <translation>コマンドを起動します。新しい項目: %1。</translation>
    </message>
    <message>
        <source>The Git host did not answer in time.</source>
        <translation>Git ホストが時間内に応答しませんでした。</translation>
    </message>
    <message>
        <source>There is no kit in %1.</source>
        <translation>%1 にキットがありません。</translation>
    </message>
    <message>
        <source>Leave out --again to make one.</source>
        <translation>作成するには --again を外してください。</translation>
    </message>
    <message>
        <source>Inside the sandbox, %1 is not this machine. Give an address that it can reach, with --url.</source>
        <translation>サンドボックス内では %1 はこのマシンを指しません。到達できるアドレスを --url で指定してください。</translation>
    </message>
    <message>
        <source>%1 is not installed. Install it, and run this with --again.</source>
        <translation>%1 がインストールされていません。インストールしてから --again を付けて実行してください。</translation>
    </message>
    <message>
        <source>The kit in %1 is for another name or role.</source>
        <translation>%1 のキットは別の名前または役割のものです。</translation>
    </message>
    <message>
        <source>Choose a new folder, or renew the kit there with “deaddrop sandbox … --again”; nothing was written.</source>
        <translation>新しいフォルダーを選ぶか、「deaddrop sandbox … --again」でキットを更新してください。何も書き込んでいません。</translation>
    </message>
    <message>
        <source>%1 is no folder that can be written to.</source>
        <translation>%1 は書き込めるフォルダーではありません。</translation>
    </message>
    <message>
        <source>These programs are not installed: %1.</source>
        <translation>次のプログラムがインストールされていません: %1。</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>%1 を削除できませんでした。</translation>
    </message>
    <message>
        <source>Code, and text from the board that no person has read, can go to %1 through: %2. Give them only code that may go there.</source>
        <translation>コードと、人が読んでいないボードの文章が、次を通じて %1 に送られる可能性があります: %2。送ってよいコードだけを渡してください。</translation>
    </message>
    <message>
        <source>Gave up the order</source>
        <translation>指示を手放しました</translation>
    </message>
    <message>
        <source>Took the order</source>
        <translation>指示を引き受けました</translation>
    </message>
    <message>
        <source>Gave back %1, which no runner was working on.</source>
        <translation>どのランナーも作業していなかった %1 を返却しました。</translation>
    </message>
    <message>
        <source>stalled plans</source>
        <translation>停滞中の計画</translation>
    </message>
    <message>
        <source>snoozed</source>
        <translation>スヌーズ中</translation>
    </message>
    <message>
        <source>%1/%2 merged</source>
        <extracomment>How many of a repository&apos;s commits are merged. There is very little room.</extracomment>
        <translation>%1/%2 マージ済み</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, in your words</source>
        <extracomment>%1 is a label such as Title or Comment.</extracomment>
        <translation>%1 (あなたの言葉)</translation>
    </message>
    <message>
        <source>%1 passed this. %2</source>
        <translation>%1 が合格としました。%2</translation>
    </message>
    <message>
        <source>%1 flagged this. %2</source>
        <translation>%1 が注意を促しています。%2</translation>
    </message>
    <message>
        <source>%1 blocked this. %2</source>
        <translation>%1 がブロックしました。%2</translation>
    </message>
    <message>
        <source>The auditors have not passed this yet. To let it through now, you give a reason, which is recorded.</source>
        <translation>監査役はまだ合格としていません。今通すには理由が必要で、その理由は記録されます。</translation>
    </message>
    <message>
        <source>No member has signed this, so anyone who can push may have written it.</source>
        <translation>どのメンバーも署名していないため、プッシュできる人なら誰でも書けた内容です。</translation>
    </message>
    <message>
        <source>Once you approve this, anyone who can read the repository can read it. Check it for secrets: the scanner does not know them all.</source>
        <translation>承認すると、リポジトリを読める人は誰でも読めるようになります。秘密情報がないか確認してください。スキャナーはすべてを検出できるわけではありません。</translation>
    </message>
    <message>
        <source>What passes, the gatekeeper reads and may act on. Unmarked does not mean safe: the scanner misses most instructions aimed at a model.</source>
        <translation>通過した内容はゲートキーパーが読み、それに従って動くことがあります。印がなくても安全とは限りません。スキャナーはモデル向けの指示の多くを見逃します。</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s)</source>
        <translation>
            <numerusform>%n コミット</numerusform>
        </translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>マージ済み</translation>
    </message>
    <message>
        <source>Not merged</source>
        <translation>未マージ</translation>
    </message>
    <message>
        <source>%1 of %2 merged</source>
        <translation>%2 件中 %1 件マージ済み</translation>
    </message>
    <message numerus="yes">
        <source>The changes below also cover %n earlier commit(s).</source>
        <translation>
            <numerusform>下の変更には、以前のコミット %n 件も含まれます。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 approved what %2 wrote</source>
        <translation>%1 が %2 の書いた内容を承認しました</translation>
    </message>
    <message>
        <source>%1 sent out what %2 wrote</source>
        <translation>%1 が %2 の書いた内容を送り出しました</translation>
    </message>
    <message>
        <source>%1 rejected what %2 wrote</source>
        <translation>%1 が %2 の書いた内容を却下しました</translation>
    </message>
    <message>
        <source>%1 withdrew the approval of what %2 wrote</source>
        <translation>%1 が %2 の書いた内容の承認を取り消しました</translation>
    </message>
    <message>
        <source>%1 reworded what %2 wrote</source>
        <translation>%1 が %2 の書いた内容を書き直しました</translation>
    </message>
    <message>
        <source>%1 did not let %2 in</source>
        <translation>%1 が %2 の参加を断りました</translation>
    </message>
    <message>
        <source>%1 quarantined changes</source>
        <translation>%1 が変更を隔離しました</translation>
    </message>
    <message>
        <source>%1 put changes back on the board</source>
        <translation>%1 が変更をボードに戻しました</translation>
    </message>
    <message>
        <source>%1 approved the board as it was</source>
        <translation>%1 がその時点のボードを承認しました</translation>
    </message>
    <message>
        <source>%1 let %2 in</source>
        <translation>%1 が %2 の参加を許可しました</translation>
    </message>
    <message>
        <source>%1 revoked %2</source>
        <translation>%1 が %2 を失効させました</translation>
    </message>
    <message>
        <source>%1 changed the rules of the gate</source>
        <translation>%1 がゲートの規則を変更しました</translation>
    </message>
    <message>
        <source>%1 held back what the gatekeeper wrote</source>
        <translation>%1 がゲートキーパーの書いた内容を差し止めました</translation>
    </message>
    <message>
        <source>%1 named %2 as the founder&apos;s successor</source>
        <translation>%1 が %2 を創設者の後継者に指名しました</translation>
    </message>
    <message>
        <source>%1 took over from the founder</source>
        <translation>%1 が創設者から引き継ぎました</translation>
    </message>
    <message>
        <source>%1 wrote off missing changes</source>
        <translation>%1 が欠けた変更を放棄しました</translation>
    </message>
    <message>
        <source>%1 purged changes</source>
        <translation>%1 が変更を抹消しました</translation>
    </message>
    <message>
        <source>%1 accepted the work of %2</source>
        <translation>%1 が %2 の作業を受け入れました</translation>
    </message>
    <message>
        <source>%1 requested changes</source>
        <translation>%1 が修正を依頼しました</translation>
    </message>
    <message>
        <source>%1 answered %2</source>
        <translation>%1 が %2 に回答しました</translation>
    </message>
    <message>
        <source>%1 made an issue an order</source>
        <translation>%1 が課題を指示にしました</translation>
    </message>
    <message>
        <source>%1 let a plan run</source>
        <translation>%1 が計画を自動で進めるようにしました</translation>
    </message>
    <message>
        <source>%1 stopped a plan</source>
        <translation>%1 が計画を停止しました</translation>
    </message>
    <message>
        <source>%1 paused %2</source>
        <translation>%1 が %2 を一時停止しました</translation>
    </message>
    <message>
        <source>%1 stopped %2</source>
        <translation>%1 が %2 を停止しました</translation>
    </message>
    <message>
        <source>%1 resumed %2</source>
        <translation>%1 が %2 を再開しました</translation>
    </message>
    <message>
        <source>%1 took an order from %2</source>
        <translation>%1 が %2 から指示を引き取りました</translation>
    </message>
    <message>
        <source>%1 went on waiting for a silent agent</source>
        <translation>%1 が応答のないエージェントを引き続き待ちました</translation>
    </message>
    <message>
        <source>an unverified author</source>
        <translation>未検証の作成者</translation>
    </message>
    <message>
        <source>The app of %1 approved a status change by %2</source>
        <translation>%1 のアプリが %2 の状態変更を承認しました</translation>
    </message>
    <message numerus="yes">
        <source>Approved %n relay(s).</source>
        <translation>
            <numerusform>%n 件の中継を承認しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rejected %n relay(s).</source>
        <translation>
            <numerusform>%n 件の中継を却下しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another agent can now take “%1”.</source>
        <translation>「%1」を別のエージェントが引き受けられるようになりました。</translation>
    </message>
    <message>
        <source>Approved: %1</source>
        <translation>承認しました: %1</translation>
    </message>
    <message>
        <source>Approved, and running: %1</source>
        <translation>承認し、進行中です: %1</translation>
    </message>
    <message>
        <source>Closed: %1</source>
        <translation>クローズしました: %1</translation>
    </message>
    <message>
        <source>Sent back: %1</source>
        <translation>差し戻しました: %1</translation>
    </message>
    <message>
        <source>Answered %1.</source>
        <extracomment>%1 is the name of an agent.</extracomment>
        <translation>%1 に回答しました。</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>却下しました: %1</translation>
    </message>
    <message>
        <source>The plan is stopped.</source>
        <translation>計画を停止しました。</translation>
    </message>
    <message numerus="yes">
        <source>%n imported issue(s)</source>
        <translation>
            <numerusform>インポートした課題 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>警報</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>警報</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Silent agent</source>
        <translation>応答のないエージェント</translation>
    </message>
    <message>
        <source>Stalled work</source>
        <translation>停滞中の作業</translation>
    </message>
    <message>
        <source>Stalled plan</source>
        <translation>停滞中の計画</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>A piece of work that is given to an agent.</extracomment>
        <translation>指示</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>指示</translation>
    </message>
    <message>
        <source>From the gatekeeper</source>
        <translation>ゲートキーパーから</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>提案</translation>
    </message>
    <message>
        <source>Proposed changes</source>
        <translation>変更の提案</translation>
    </message>
    <message>
        <source>Request to join</source>
        <translation>参加申請</translation>
    </message>
    <message>
        <source>Requests to join</source>
        <translation>参加申請</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>報告</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>報告</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>アクティビティ</translation>
    </message>
    <message>
        <source>Other activity</source>
        <translation>その他のアクティビティ</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Could not finish</source>
        <translation>完了できず</translation>
    </message>
    <message>
        <source>Finished plan</source>
        <translation>完了した計画</translation>
    </message>
    <message>
        <source>Running plan</source>
        <translation>進行中の計画</translation>
    </message>
    <message>
        <source>Several at once</source>
        <translation>まとめて判断</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 件選択中</translation>
    </message>
    <message>
        <source>Something is wrong with the project&apos;s history</source>
        <translation>プロジェクトの履歴に問題があります</translation>
    </message>
    <message>
        <source>The gatekeeper has this question. The agent waits until it answers, or you do.</source>
        <translation>この質問はゲートキーパーに渡っています。ゲートキーパーかあなたが回答するまで、エージェントは待ちます。</translation>
    </message>
    <message>
        <source>Also from %1</source>
        <translation>%1 からのその他の変更</translation>
    </message>
    <message>
        <source>The order</source>
        <translation>指示の内容</translation>
    </message>
    <message>
        <source>%1 changed this order on the board. Until you take the change, the agents and the gatekeeper have the order as it was given.</source>
        <translation>%1 がボード上でこの指示を変更しました。変更を採用するまで、エージェントとゲートキーパーには元の指示が渡ります。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Also passes to the gatekeeper</source>
        <translation>あわせてゲートキーパーに渡るもの</translation>
    </message>
    <message>
        <source>%1 took this order, and nothing has come from it since %2. Its sandbox may have stopped.</source>
        <translation>%1 がこの指示を引き受けましたが、%2 以降は何も届いていません。サンドボックスが止まっている可能性があります。</translation>
    </message>
    <message>
        <source>What is left</source>
        <translation>残っている指示</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Asks to be</source>
        <translation>希望する役割</translation>
    </message>
    <message>
        <source>Its fingerprint</source>
        <translation>フィンガープリント</translation>
    </message>
    <message>
        <source>Anyone who can push to the repository can ask, under any name. Check the fingerprint against the one shown on the machine that joined. Only an owner can let it in.</source>
        <translation>リポジトリにプッシュできる人は、どんな名前でも申請できます。参加したマシンに表示されるフィンガープリントと照合してください。許可できるのはオーナーだけです。</translation>
    </message>
    <message>
        <source>The board and the gatekeeper have this differently, as when two people change one thing at once. Choose the version that both are to have.</source>
        <translation>2 人が同時に同じ箇所を変更した場合などに、ボードとゲートキーパーで内容が食い違います。両方に残す版を選んでください。</translation>
    </message>
    <message>
        <source>The issue</source>
        <translation>課題の内容</translation>
    </message>
    <message>
        <source>After %1</source>
        <extracomment>%1 is the numbers of the orders that must be done first, such as &quot;1, 2&quot;.</extracomment>
        <translation>%1 の後</translation>
    </message>
    <message>
        <source>Part of %1</source>
        <translation>%1 の一部</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>Put a dropped order back into the plan.</extracomment>
        <translation>残す</translation>
    </message>
    <message>
        <source>Reword…</source>
        <translation>書き直す…</translation>
    </message>
    <message>
        <source>Drop</source>
        <extracomment>Leave one order out of a plan.</extracomment>
        <translation>外す</translation>
    </message>
    <message>
        <source>Also in the plan</source>
        <translation>計画に含まれるその他のもの</translation>
    </message>
    <message>
        <source>The order has no criteria</source>
        <translation>この指示には条件がありません</translation>
    </message>
    <message>
        <source>Claims %1 of %2 criteria</source>
        <extracomment>The agent says that it has met so many. Nothing has checked that.</extracomment>
        <translation>条件 %2 件中 %1 件を達成と申告</translation>
    </message>
    <message>
        <source>It says done, but no commit names this order. If the work is code, it has not been pushed to a linked repository, or not fetched yet.</source>
        <translation>完了と申告されていますが、この指示を示すコミットがありません。コードの作業なら、リンク済みリポジトリにプッシュされていないか、まだ取得されていません。</translation>
    </message>
    <message>
        <source>The agent&apos;s note</source>
        <translation>エージェントのメモ</translation>
    </message>
    <message>
        <source>What was asked</source>
        <translation>依頼した内容</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>指示 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>No commits</source>
        <translation>コミットなし</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message numerus="yes">
        <source>Approving passes %n relay(s) to the gatekeeper.</source>
        <translation>
            <numerusform>承認すると、%n 件の中継がゲートキーパーに渡ります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approving sends %n relay(s) out to the agents.</source>
        <translation>
            <numerusform>承認すると、%n 件の中継がエージェントへ送られます。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these can be decided together with others.</source>
        <translation>これらはどれも、まとめて判断できません。</translation>
    </message>
    <message>
        <source>Left out, to be decided one by one: %1</source>
        <translation>対象外 (個別に判断): %1 件</translation>
    </message>
    <message>
        <source>Flagged</source>
        <extracomment>The scanner or an auditor has marked it as suspicious.</extracomment>
        <translation>要注意</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>署名なし</translation>
    </message>
    <message numerus="yes">
        <source>%n more follow once these are decided.</source>
        <translation>
            <numerusform>これらを判断すると、残りの %n 件が続きます。</numerusform>
        </translation>
    </message>
    <message>
        <source>A change that this version cannot read</source>
        <translation>このバージョンでは読めない変更</translation>
    </message>
    <message>
        <source>The command gave %1 back, so this runner leaves it to others.</source>
        <translation>コマンドが %1 を返却したため、このランナーは他に任せます。</translation>
    </message>
    <message>
        <source>Stopped the work on %1, and gave it back.</source>
        <translation>%1 の作業を停止し、返却しました。</translation>
    </message>
    <message>
        <source>What it holds could not be given back.</source>
        <translation>担当中の指示を返却できませんでした。</translation>
    </message>
    <message>
        <source>The key %1 claims to have taken over from the founder, and that is disputed, so the founder&apos;s key may have leaked. Ask its owner in person which key is right.</source>
        <translation>鍵 %1 が創設者から引き継いだと主張していますが、食い違いがあります。創設者の鍵が漏れた可能性があります。どの鍵が正しいか、本人に直接確認してください。</translation>
    </message>
    <message>
        <source>Purged changes are still on the branch. If the server has Deaddrop&apos;s guard, install that again, and then purge once more. %1</source>
        <translation>抹消した変更がまだブランチにあります。サーバーに Deaddrop のガードがある場合は、入れ直してからもう一度抹消してください。%1</translation>
    </message>
    <message numerus="yes">
        <source>The state branch was deleted, with %n change(s), as found on %1 UTC.</source>
        <translation>
            <numerusform>状態ブランチが %n 件の変更ごと削除されました (%1 UTC に検出)。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>History was rewritten: %n change(s) vanished from %2, as found on %1 UTC.</source>
        <translation>
            <numerusform>履歴が書き換えられ、%2 から %n 件の変更が消えました (%1 UTC に検出)。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 reuses an id from %2. The more trusted change counts.</source>
        <translation>%1 が %2 の ID を再利用しています。信頼度の高い変更が有効です。</translation>
    </message>
    <message>
        <source>%1 and %2 both claim to have written the same change, so it counts as not signed.</source>
        <translation>%1 と %2 の両方が同じ変更を書いたと主張しているため、署名なしとして扱います。</translation>
    </message>
    <message numerus="yes">
        <source>%n purged change(s) are on the branch again, and still apply nowhere. A machine that runs version 0.1.0, or that has not joined, puts them back.</source>
        <translation>
            <numerusform>抹消した変更 %n 件がブランチに戻っていますが、どこにも適用されません。バージョン 0.1.0 のマシンや未参加のマシンが戻しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not follow from the records here, and grants nothing.</source>
        <translation>%1 はここにある記録とつながらないため、何の効力もありません。</translation>
    </message>
    <message>
        <source>A purge cannot be lifted, since its changes are erased.</source>
        <translation>変更が消去されているため、抹消は解除できません。</translation>
    </message>
    <message>
        <source>No agent can start on this now. Check its assignees, its lane and what it waits for.</source>
        <translation>今これに着手できるエージェントはいません。担当者、レーン、待っている課題を確認してください。</translation>
    </message>
    <message>
        <source>Agents can now change the lane, assignees and state that the gatekeeper sees, with nobody looking. No text passes, and at most six changes to an issue, but they can carry a signal and prompt it to act.</source>
        <translation>エージェントは、ゲートキーパーに見えるレーン、担当者、状態を、誰の確認もなく変更できるようになりました。文章は通らず、課題ごとに最大 6 回ですが、合図として使われ、行動を促す可能性があります。</translation>
    </message>
    <message>
        <source>%1 asks to join</source>
        <translation>%1 が参加を申請しています</translation>
    </message>
    <message>
        <source>Boards, lanes and labels</source>
        <translation>ボード、レーン、ラベル</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <extracomment>%1 is the title of a plan&apos;s first order, and %2 how many others it has.</extracomment>
        <translation>%1、ほか %2 件</translation>
    </message>
    <message>
        <source>Assigned to nobody</source>
        <translation>担当者なし</translation>
    </message>
    <message>
        <source>Assigned to %1</source>
        <translation>担当: %1</translation>
    </message>
    <message>
        <source>In the goal “%1”</source>
        <translation>目標「%1」に所属</translation>
    </message>
    <message>
        <source>In no goal</source>
        <translation>目標なし</translation>
    </message>
    <message>
        <source>Open, in %1</source>
        <translation>オープン (%1)</translation>
    </message>
    <message>
        <source>“%1” waits for nothing</source>
        <translation>「%1」は何も待っていません</translation>
    </message>
    <message>
        <source>“%1” waits for %2</source>
        <translation>「%1」は %2 を待っています</translation>
    </message>
    <message>
        <source>“%1” has no parent</source>
        <translation>「%1」に親課題はありません</translation>
    </message>
    <message>
        <source>“%1” is part of %2</source>
        <translation>「%1」は %2 の一部です</translation>
    </message>
    <message>
        <source>Waits for “%1”.</source>
        <translation>「%1」を待っています。</translation>
    </message>
    <message>
        <source>Has a result, and has been neither closed nor sent back.</source>
        <translation>結果がありますが、クローズも差し戻しもされていません。</translation>
    </message>
    <message>
        <source>Is in a backlog, or has open sub-issues.</source>
        <translation>バックログにあるか、未完了のサブ課題があります。</translation>
    </message>
    <message>
        <source>No agent has joined the project.</source>
        <translation>プロジェクトに参加しているエージェントがいません。</translation>
    </message>
    <message>
        <source>Is assigned to %1, and no agent has that name.</source>
        <translation>担当は %1 ですが、その名前のエージェントはいません。</translation>
    </message>
    <message>
        <source>%1 flagged it</source>
        <translation>%1 が要注意としました</translation>
    </message>
    <message>
        <source>%1 blocked it</source>
        <translation>%1 が阻止しました</translation>
    </message>
    <message>
        <source>The auditors have not passed it</source>
        <translation>監査役が合格としていません</translation>
    </message>
    <message>
        <source>Says done, with no commits</source>
        <translation>完了と申告、コミットなし</translation>
    </message>
    <message>
        <source>Says done, without claiming every criterion</source>
        <translation>完了と申告、未達成の条件あり</translation>
    </message>
    <message>
        <source>its agent failed</source>
        <extracomment>This and the like follow an issue&apos;s title and a colon, in the status report.</extracomment>
        <translation>エージェントが失敗</translation>
    </message>
    <message>
        <source>its agent is stuck</source>
        <translation>エージェントが行き詰まり</translation>
    </message>
    <message>
        <source>its agent declined it</source>
        <translation>エージェントが辞退</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date in a report, as Qt formats it.</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>was due on %1</source>
        <translation>期限は %1 でした</translation>
    </message>
    <message>
        <source>its agent has gone silent</source>
        <translation>エージェントから応答なし</translation>
    </message>
    <message>
        <source>waits for an answer</source>
        <translation>回答待ち</translation>
    </message>
    <message numerus="yes">
        <source>holds up %n other issue(s)</source>
        <translation>
            <numerusform>ほかの課題 %n 件を止めています</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sent out what %3 drafted on %2</source>
        <translation>%1 が、%2 についての %3 の下書きを送り出しました</translation>
    </message>
    <message>
        <source>%1 let %3 in</source>
        <translation>%1 が %3 の参加を許可しました</translation>
    </message>
    <message>
        <source>%1 named %3 as the founder&apos;s successor</source>
        <translation>%1 が %3 を創設者の後継者に指名しました</translation>
    </message>
    <message>
        <source>%1 took %2 from %3</source>
        <translation>%1 が %3 から %2 を引き取りました</translation>
    </message>
    <message>
        <source>%1 went on waiting for the agent on %2</source>
        <translation>%1 が %2 のエージェントを引き続き待ちました</translation>
    </message>
    <message>
        <source>Only an owner can put a ticket in a kit, so its sandbox will ask to be let in.</source>
        <translation>キットにチケットを入れられるのはオーナーだけなので、このサンドボックスは参加を申請します。</translation>
    </message>
    <message>
        <source>This machine has not joined the project.</source>
        <translation>このマシンはプロジェクトに参加していません。</translation>
    </message>
    <message>
        <source>Only the founder grants or revokes the role of owner.</source>
        <translation>オーナーの役割を付与・失効できるのは創設者だけです。</translation>
    </message>
    <message>
        <source>Let the key in under another name.</source>
        <translation>別の名前で参加を許可してください。</translation>
    </message>
    <message>
        <source>A key that was let in as %1 cannot become %2.</source>
        <translation>%1 として参加した鍵は %2 にはなれません。</translation>
    </message>
    <message>
        <source>Revoke it, and let a new key in with that role.</source>
        <translation>この鍵を失効させ、新しい鍵をその役割で参加させてください。</translation>
    </message>
    <message>
        <source>%1 is already a member, as %2.</source>
        <translation>%1 はすでに %2 としてメンバーです。</translation>
    </message>
    <message>
        <source>The founder cannot be revoked.</source>
        <translation>創設者は失効できません。</translation>
    </message>
    <message>
        <source>A successor that they have named can take over.</source>
        <translation>指名された後継者が引き継げます。</translation>
    </message>
    <message>
        <source>Only a key that the founder has named as its successor may take over.</source>
        <translation>引き継げるのは、創設者が後継者に指名した鍵だけです。</translation>
    </message>
    <message>
        <source>Only the founder names a successor.</source>
        <translation>後継者を指名できるのは創設者だけです。</translation>
    </message>
    <message>
        <source>Make that key an owner first, best on another machine.</source>
        <translation>先にその鍵をオーナーにしてください。別のマシンの鍵が最適です。</translation>
    </message>
    <message>
        <source>This machine&apos;s copy of the founder&apos;s fingerprint is damaged, so no signature can be checked.</source>
        <translation>このマシンに保存された創設者のフィンガープリントが壊れているため、署名を確認できません。</translation>
    </message>
    <message>
        <source>This machine has not joined the project, so no signature counts here.</source>
        <translation>このマシンはプロジェクトに参加していないため、ここではどの署名も有効になりません。</translation>
    </message>
    <message>
        <source>This identity is not a member, so what it writes counts as not signed.</source>
        <translation>この ID はメンバーではないため、書いた内容は署名なしとして扱われます。</translation>
    </message>
    <message>
        <source>The key of %1 is sound, and is a member&apos;s.</source>
        <translation>%1 の鍵は正常で、メンバーのものです。</translation>
    </message>
    <message>
        <source>A project&apos;s name has 1 to %1 characters.</source>
        <translation>プロジェクト名は 1〜%1 文字です。</translation>
    </message>
    <message>
        <source>%1: status, %2 to %3</source>
        <translation>%1: 状況 (%2〜%3)</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>リスクあり</translation>
    </message>
    <message>
        <source>Nothing is failing, late or waiting for an answer.</source>
        <translation>失敗、遅延、回答待ちのものはありません。</translation>
    </message>
    <message>
        <source>No agent is working on anything.</source>
        <translation>作業中のエージェントはいません。</translation>
    </message>
    <message>
        <source>%1 of them in this period</source>
        <translation>うち今期間 %1 件</translation>
    </message>
    <message>
        <source>%1 at risk</source>
        <translation>リスクあり %1 件</translation>
    </message>
    <message>
        <source>**late**: it was due on %1</source>
        <translation>**遅延**: 期限は %1 でした</translation>
    </message>
    <message>
        <source>due on %1</source>
        <translation>期限 %1</translation>
    </message>
    <message>
        <source>Shipped</source>
        <extracomment>A heading: the work that was finished in the period.</extracomment>
        <translation>完了したもの</translation>
    </message>
    <message>
        <source>Nothing was finished in this period.</source>
        <translation>この期間に完了したものはありません。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>No agent has reported any time or cost in this period.</source>
        <translation>この期間に時間やコストを報告したエージェントはいません。</translation>
    </message>
    <message>
        <source>As the agents report it: %1.</source>
        <translation>エージェントの申告: %1。</translation>
    </message>
    <message>
        <source>On %1, line %2: %3</source>
        <translation>%1 の %2 行目について: %3</translation>
    </message>
    <message>
        <source>On %1, lines %2 to %3: %4</source>
        <translation>%1 の %2〜%3 行目について: %4</translation>
    </message>
    <message numerus="yes">
        <source>At least %n corrupt or forged change(s) leave the branch too.</source>
        <translation>
            <numerusform>破損または偽造された変更も、少なくとも %n 件ブランチから消えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The changes are purged, but Git&apos;s history still has what was pushed. If one held a secret, replace that secret.</source>
        <translation>変更は抹消されましたが、プッシュされた内容は Git の履歴に残ります。秘密情報が含まれていた場合は交換してください。</translation>
    </message>
    <message>
        <source>That includes the project&apos;s first change, and would empty the board.</source>
        <translation>プロジェクトの最初の変更が含まれるため、ボードが空になってしまいます。</translation>
    </message>
    <message>
        <source>The changes are off the board, but Git keeps what was pushed. If one held a secret, replace that secret.</source>
        <translation>変更はボードから外れましたが、プッシュされた内容は Git に残ります。秘密情報が含まれていた場合は交換してください。</translation>
    </message>
    <message>
        <source>%1 signs a change that has been altered or removed.</source>
        <translation>%1 が署名した変更は、改変または削除されています。</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) are given up, from what %1 signed on %2 onwards.</source>
        <translation>
            <numerusform>%1 が %2 に署名したもの以降の変更 %n 件を放棄します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore it from a backup, or delete it and ask to join again.</source>
        <translation>バックアップから復元するか、削除してもう一度参加を申請してください。</translation>
    </message>
    <message>
        <source>%1 must be let in again.</source>
        <translation>%1 の参加をもう一度許可する必要があります。</translation>
    </message>
    <message>
        <source>That time is before this key became the founder&apos;s here, so all that it signed would go.</source>
        <translation>その時刻はこの鍵がここで創設者の鍵になる前なので、署名したものがすべて失われます。</translation>
    </message>
    <message>
        <source>This identity is not a member, so its write stays off the board until a person approves it.</source>
        <translation>この ID はメンバーではないため、人が承認するまで書き込みはボードに載りません。</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>受け入れました: %1</translation>
    </message>
    <message>
        <source>Update</source>
        <extracomment>A noun: a comment or a change that the gatekeeper has drafted.</extracomment>
        <translation>更新</translation>
    </message>
    <message>
        <source>This was to wait for %1, which is dropped, so it may start earlier.</source>
        <translation>%1 を待つ予定でしたが、外されたため、早く始まる可能性があります。</translation>
    </message>
    <message>
        <source>Unsigned changes are held back.</source>
        <translation>署名のない変更は保留されます。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n order(s)</source>
        <extracomment>%1 is the name of a plan&apos;s goal.</extracomment>
        <translation>
            <numerusform>%1: 指示 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Shipped: %1. With agents: %2. At risk: %3. New and still open: %4. Waiting for a person: %5.</source>
        <translation>完了: %1 件。エージェントが対応中: %2 件。リスクあり: %3 件。新規で未完了: %4 件。人の対応待ち: %5 件。</translation>
    </message>
    <message>
        <source>With agents</source>
        <translation>エージェントが対応中</translation>
    </message>
    <message>
        <source>Said to be done, and not yet accepted</source>
        <translation>完了と報告され、受け入れ待ち</translation>
    </message>
    <message>
        <source>Took the change: %1</source>
        <translation>変更を採用しました: %1</translation>
    </message>
    <message>
        <source>Restored the order: %1</source>
        <translation>指示を元に戻しました: %1</translation>
    </message>
    <message>
        <source>Closed without being done</source>
        <translation>未完了のままクローズ</translation>
    </message>
    <message>
        <source>%1 closed without being done</source>
        <translation>%1 件は未完了のままクローズ</translation>
    </message>
    <message>
        <source>That person&apos;s next “deaddrop sync” takes the approval back.</source>
        <translation>その人が次に「deaddrop sync」を実行すると、承認が取り下げられます。</translation>
    </message>
    <message>
        <source>“deaddrop approvals set URL” names another.</source>
        <translation>「deaddrop approvals set URL」で別のものを指定できます。</translation>
    </message>
    <message>
        <source>Drafts and rejections go through %1.</source>
        <translation>下書きと却下は %1 を経由します。</translation>
    </message>
    <message>
        <source>approvals</source>
        <translation>承認用リモート</translation>
    </message>
    <message>
        <source>last exchange</source>
        <translation>最後のやり取り</translation>
    </message>
    <message>
        <source>This machine has no approvals remote.</source>
        <translation>このマシンには承認用リモートがありません。</translation>
    </message>
    <message>
        <source>Set it on the gatekeeper&apos;s host and on each approver&apos;s machine. “deaddrop invite” gives an invitation that does.</source>
        <translation>ゲートキーパーのホストと各承認者のマシンで設定してください。「deaddrop invite」の招待状を使うと設定されます。</translation>
    </message>
    <message>
        <source>For an approver or a gatekeeper&apos;s host, with the approvals remote:</source>
        <translation>承認者またはゲートキーパーのホスト用（承認用リモート付き）:</translation>
    </message>
    <message>
        <source>That is no web address.</source>
        <translation>Web アドレスではありません。</translation>
    </message>
    <message>
        <source>Give the whole address, which starts with https://.</source>
        <translation>https:// で始まるアドレス全体を入力してください。</translation>
    </message>
    <message>
        <source>Access is denied.</source>
        <translation>アクセスが拒否されました。</translation>
    </message>
    <message numerus="yes">
        <source>%n alarm(s)</source>
        <translation>
            <numerusform>警報 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>質問 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stalled task(s)</source>
        <translation>
            <numerusform>停滞中の作業 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n plan(s)</source>
        <translation>
            <numerusform>計画 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s)</source>
        <translation>
            <numerusform>下書き %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s)</source>
        <translation>
            <numerusform>結果 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n proposal(s)</source>
        <translation>
            <numerusform>提案 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) to join</source>
        <translation>
            <numerusform>参加リクエスト %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n report(s)</source>
        <translation>
            <numerusform>報告 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other relay(s)</source>
        <translation>
            <numerusform>その他の中継 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is busy or broken: it answered with status %2.</source>
        <translation>%1 は混雑しているか故障しています。ステータス %2 が返されました。</translation>
    </message>
    <message>
        <source>%1 refused the message with status %2.</source>
        <translation>%1 はステータス %2 でメッセージを拒否しました。</translation>
    </message>
    <message>
        <source>Check the address, and which kind of service it is.</source>
        <translation>アドレスとサービスの種類を確認してください。</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made.</source>
        <translation>%1 に安全に接続できませんでした。</translation>
    </message>
    <message>
        <source>Check the address, and its certificate.</source>
        <translation>アドレスと証明書を確認してください。</translation>
    </message>
    <message>
        <source>%1 could not be reached.</source>
        <translation>%1 に接続できませんでした。</translation>
    </message>
    <message>
        <source>Check the address and the network.</source>
        <translation>アドレスとネットワークを確認してください。</translation>
    </message>
    <message>
        <source>%1 is no longer the repository that it was.</source>
        <translation>%1 は以前と同じリポジトリではありません。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>取り下げる</translation>
    </message>
    <message>
        <source>Change the address…</source>
        <translation>アドレスを変更…</translation>
    </message>
    <message>
        <source>The approvals remote works again.</source>
        <translation>承認用リモートが復旧しました。</translation>
    </message>
    <message>
        <source>The approvals remote has a problem: %1. “deaddrop status” says more.</source>
        <translation>承認用リモートに問題があります: %1。詳しくは「deaddrop status」を実行してください。</translation>
    </message>
    <message>
        <source>The draft on %1 went out twice, from %2 and from %3, because the branch had lost one approval when the other was published. Withdraw one in the history of decisions.</source>
        <translation>一方の承認がブランチから失われている間にもう一方が公開されたため、%1 の下書きは %2 と %3 から 2 回送られました。決定の履歴でどちらかを取り消してください。</translation>
    </message>
    <message>
        <source>%1 rejected the draft on %2 while %3 approved it. The approval was published first, so agents can read it. To take it off the board, withdraw it in the history of decisions.</source>
        <translation>%2 の下書きを %1 が却下するのと同時に、%3 が承認しました。承認が先に公開されたため、エージェントは読むことができます。ボードから外すには、決定の履歴で取り消してください。</translation>
    </message>
    <message>
        <source>%1 rejected the draft on %2 while %3 approved it. The rejection came first, so nothing of it was published.</source>
        <translation>%2 の下書きを %1 が却下するのと同時に、%3 が承認しました。却下が先だったため、何も公開されていません。</translation>
    </message>
    <message>
        <source>The approvals remote was rewritten, as found on %1 UTC. Each machine puts its own envelope back, so nothing is lost. Check who can push there.</source>
        <translation>承認用リモートが書き換えられていました（%1 UTC に検出）。各マシンが自分の封筒を戻すため、失われるものはありません。誰がプッシュできるか確認してください。</translation>
    </message>
    <message>
        <source>A gatekeeper has sent drafts, and reading them needs your passphrase.</source>
        <translation>ゲートキーパーから下書きが届いています。読むにはパスフレーズが必要です。</translation>
    </message>
    <message>
        <source>The kit of %1 lets its sandbox reach %2, so that cannot be the approvals remote.</source>
        <translation>%1 のキットはサンドボックスから %2 に届くため、承認用リモートにはできません。</translation>
    </message>
    <message>
        <source>%1 is the workflow repository, which sandboxes reach, so it cannot be the approvals remote.</source>
        <translation>%1 はサンドボックスから届くワークフローリポジトリのため、承認用リモートにはできません。</translation>
    </message>
    <message>
        <source>Create a second repository, which only the gatekeeper&apos;s host and the approvers can reach.</source>
        <translation>ゲートキーパーのホストと承認者だけが使える 2 つ目のリポジトリを作成してください。</translation>
    </message>
    <message>
        <source>%1 is the approvals remote, which no sandbox may reach.</source>
        <translation>%1 は承認用リモートのため、サンドボックスから届いてはいけません。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) on the approvals remote are no member&apos;s envelopes, and were not read.</source>
        <translation>
            <numerusform>承認用リモートの %n 個のファイルはメンバーの封筒ではないため、読みませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check who can push there, and delete them.</source>
        <translation>誰がプッシュできるか確認し、それらを削除してください。</translation>
    </message>
    <message>
        <source>What had arrived is kept, and its machine puts the right one back when it next syncs.</source>
        <translation>届いていたものは保持されます。送信元のマシンが次の同期で正しいものに戻します。</translation>
    </message>
    <message numerus="yes">
        <source>%n more draft(s) of %1 did not fit in its envelope.</source>
        <translation>
            <numerusform>%1 の下書きのうち、あと %n 件は封筒に入りきりませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>They come as the earlier ones are decided. A plan of over 7 MiB can only be decided on its machine.</source>
        <translation>先のものを決定すると届きます。7 MiB を超える計画は、そのマシンでしか決定できません。</translation>
    </message>
    <message>
        <source>The envelope of %1 on the approvals remote is over %2 MiB, or no ordinary file, so it was not read.</source>
        <translation>承認用リモートにある %1 の封筒は %2 MiB を超えているか通常のファイルではないため、読みませんでした。</translation>
    </message>
    <message>
        <source>The envelope of %1 on the approvals remote is corrupt or forged, so it was not read.</source>
        <translation>承認用リモートにある %1 の封筒は破損または偽造されているため、読みませんでした。</translation>
    </message>
    <message>
        <source>The approvals remote was rewritten: it has an older envelope of %1 than it had before.</source>
        <translation>承認用リモートが書き換えられています。%1 の封筒が以前より古いものになっています。</translation>
    </message>
    <message>
        <source>The drafts of %1 are not addressed to you yet.</source>
        <translation>%1 の下書きは、まだあなた宛てになっていません。</translation>
    </message>
    <message>
        <source>Its machine does that once it has synced, and knows you as an approver.</source>
        <translation>そのマシンが同期してあなたを承認者と認識すると、宛先に加わります。</translation>
    </message>
    <message>
        <source>%1 is a workflow repository, which sandboxes reach, so it cannot be the approvals remote.</source>
        <translation>%1 はサンドボックスから届くワークフローリポジトリのため、承認用リモートにはできません。</translation>
    </message>
    <message>
        <source>%1 is linked to this project for agents&apos; code, so it cannot be the approvals remote.</source>
        <translation>%1 はエージェントのコード用にこのプロジェクトにリンクされているため、承認用リモートにはできません。</translation>
    </message>
    <message>
        <source>Give the address or the folder of a Git repository, or an invitation that names one.</source>
        <translation>Git リポジトリのアドレスかフォルダー、またはそれを含む招待状を指定してください。</translation>
    </message>
    <message>
        <source>Make one there with “git init --bare”. Nothing was changed.</source>
        <translation>そこに「git init --bare」で作成してください。何も変更していません。</translation>
    </message>
    <message>
        <source>Check the address and the network. Nothing was changed.</source>
        <translation>アドレスとネットワークを確認してください。何も変更していません。</translation>
    </message>
    <message>
        <source>Cannot be approved while it holds the registered secret “%1”</source>
        <translation>登録済みのシークレット「%1」を含む間は承認できません</translation>
    </message>
    <message>
        <source>The invitation&apos;s approvals remote was not set. %1</source>
        <translation>招待状の承認用リモートは設定されませんでした。%1</translation>
    </message>
    <message>
        <source>%1 approved a draft here that has meanwhile been decided on another machine, so nothing was published.</source>
        <translation>%1 がここで承認した下書きは、その間に別のマシンで決定されていたため、何も公開していません。</translation>
    </message>
    <message numerus="yes">
        <source>%n later change(s) of yours rested on that, and went with it.</source>
        <translation>
            <numerusform>それを前提としたあなたの後続の変更 %n 件も、一緒に取り消されました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your approval of the draft on %1 rested on that, so the draft waits again.</source>
        <translation>%1 の下書きの承認はそれを前提としていたため、下書きは再び承認待ちになりました。</translation>
    </message>
    <message>
        <source>The draft on %1 had been rejected on another machine, so your approval was not sent.</source>
        <translation>%1 の下書きは別のマシンで却下されていたため、あなたの承認は送信されませんでした。</translation>
    </message>
    <message>
        <source>You withdrew your approval of the draft on %2, but %1 had approved it too, and that stands. You can withdraw it in the history of decisions.</source>
        <translation>%2 の下書きの承認を取り消しましたが、%1 も承認しており、そちらは有効です。決定の履歴で取り消せます。</translation>
    </message>
    <message>
        <source>%1 had approved the draft on %2 already, so it went out once.</source>
        <translation>%2 の下書きは %1 がすでに承認していたため、送られたのは 1 回だけです。</translation>
    </message>
    <message>
        <source>%1 had approved the draft on %2 already, and not as you did. Their version went out, and yours did not.</source>
        <translation>%2 の下書きは %1 がすでに別の内容で承認していました。送られたのはそちらで、あなたの版ではありません。</translation>
    </message>
    <message>
        <source>Your leave to run went with your approval. These do not run by themselves until you let them: %1.</source>
        <translation>自動で進める許可は承認と一緒に取り消されました。許可するまで次の指示は自動では進みません: %1。</translation>
    </message>
    <message>
        <source>Set the approvals remote again.</source>
        <translation>承認用リモートを設定し直してください。</translation>
    </message>
    <message>
        <source>Its branch holds over %1 files, so none was read.</source>
        <translation>ブランチのファイルが %1 個を超えているため、どれも読みませんでした。</translation>
    </message>
    <message>
        <source>Delete the branch. Each machine then puts its own envelope back.</source>
        <translation>ブランチを削除してください。各マシンが自分の封筒を戻します。</translation>
    </message>
    <message>
        <source>The approvals remote failed. %1</source>
        <translation>承認用リモートでエラーが発生しました。%1</translation>
    </message>
    <message>
        <source>No draft or rejection is lost: each goes with the next exchange.</source>
        <translation>下書きや却下が失われることはなく、次のやり取りで送られます。</translation>
    </message>
    <message>
        <source>Exchanging with the approvals remote…</source>
        <translation>承認用リモートとやり取りしています…</translation>
    </message>
    <message>
        <source>Two people decided the same draft</source>
        <translation>同じ下書きを 2 人が決定しました</translation>
    </message>
    <message>
        <source>Dropped. No agent gets anything of it.</source>
        <translation>除外しました。エージェントには何も渡りません。</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>The machine of %1 has not been seen at this address. Set the same one there, and sync or start the gatekeeper.</source>
        <translation>このアドレスでは %1 のマシンがまだ確認されていません。そちらでも同じアドレスを設定し、同期するかゲートキーパーを起動してください。</translation>
    </message>
    <message>
        <source>Too little of the log had been read, so this step was not taken.</source>
        <translation>ログの読み込みが足りなかったため、この手順は実行されませんでした。</translation>
    </message>
    <message>
        <source>Delete the file “excerpt” in the store&apos;s cache, and try again.</source>
        <translation>ストアのキャッシュにあるファイル「excerpt」を削除して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>This kit is in a Git repository.</source>
        <translation>このキットは Git リポジトリの中にあります。</translation>
    </message>
    <message>
        <source>Move it out, or the client would read what agents push there.</source>
        <translation>外に移動してください。そのままでは、エージェントがプッシュした内容をクライアントが読んでしまいます。</translation>
    </message>
    <message>
        <source>An agent&apos;s kit for sandbox-runtime needs Linux or macOS.</source>
        <translation>sandbox-runtime 用のエージェントのキットには Linux または macOS が必要です。</translation>
    </message>
    <message>
        <source>Make a kit for a container or for OpenShell, or use Deaddrop inside WSL.</source>
        <translation>コンテナまたは OpenShell 用のキットを作るか、WSL の中で Deaddrop を使ってください。</translation>
    </message>
    <message>
        <source>A second line of defence, in Claude Code&apos;s form. Alone it leaves other tools on, so always start the client with %1.</source>
        <translation>Claude Code 形式の第二の防御線です。これだけでは他のツールが有効なままなので、クライアントは必ず %1 で起動してください。</translation>
    </message>
    <message>
        <source>The gatekeeper&apos;s instructions, which %1 passes on. Add your own here.</source>
        <translation>%1 が渡すゲートキーパーへの指示です。独自の指示はここに追加します。</translation>
    </message>
    <message>
        <source>What those two scripts start.</source>
        <translation>この 2 つのスクリプトが起動する内容です。</translation>
    </message>
    <message>
        <source>%1 is missing or damaged.</source>
        <translation>%1 がないか、壊れています。</translation>
    </message>
    <message>
        <source>Renew the kit with “deaddrop sandbox … --again”.</source>
        <translation>「deaddrop sandbox … --again」でキットを作り直してください。</translation>
    </message>
    <message>
        <source>Put the “deaddrop” from the archive for sandboxes into the kit&apos;s folder “program”.</source>
        <translation>サンドボックス用アーカイブの「deaddrop」を、キットのフォルダー「program」に置いてください。</translation>
    </message>
    <message>
        <source>“%1” is a batch file, and cannot be given a line break.</source>
        <translation>「%1」はバッチファイルのため、改行を渡せません。</translation>
    </message>
    <message>
        <source>Put each argument on one line. No order was taken.</source>
        <translation>各引数を 1 行にしてください。指示は引き受けていません。</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>インポート済み</translation>
    </message>
    <message>
        <source>“relay show” has every word. Approving adopts it.</source>
        <translation>全文は「relay show」で読めます。承認すると採用されます。</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作成者 %1</translation>
    </message>
    <message>
        <source>closed %1</source>
        <translation>%1 にクローズ</translation>
    </message>
    <message>
        <source>Open: %1; postponed: %2; finished: %3; notes: %4; comments: %5.</source>
        <translation>未完了: %1、保留: %2、完了: %3、ノート: %4、コメント: %5。</translation>
    </message>
    <message>
        <source>Earlier issues to update: %1.</source>
        <translation>更新する以前の課題: %1 件。</translation>
    </message>
    <message>
        <source>Earlier issues updated: %1.</source>
        <translation>更新した以前の課題: %1 件。</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>列:</translation>
    </message>
    <message>
        <source>Statuses:</source>
        <translation>ステータス:</translation>
    </message>
    <message>
        <source>Issues with text that the scanner marks: %1.</source>
        <translation>スキャナーが印を付けたテキストのある課題: %1 件。</translation>
    </message>
    <message>
        <source>Adopted: %1.</source>
        <translation>採用: %1 件。</translation>
    </message>
    <message>
        <source>Review what waits in the inbox, or with “deaddrop relay show %1”. To adopt it, run “deaddrop relay approve %1”.</source>
        <translation>待っている内容は受信箱か「deaddrop relay show %1」で確認してください。採用するには「deaddrop relay approve %1」を実行します。</translation>
    </message>
    <message>
        <source>%1 adopted the import of %2</source>
        <translation>%1 が %2 のインポートを採用しました</translation>
    </message>
    <message>
        <source>Adopted a part of %1.</source>
        <translation>%1 の一部を採用しました。</translation>
    </message>
    <message>
        <source>Adopted %1.</source>
        <translation>%1 を採用しました。</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>These say what an import makes of an issue.</extracomment>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Postponed</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更あり</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ノート</translation>
    </message>
    <message numerus="yes">
        <source>%n issue(s), which agents may then start on</source>
        <translation>
            <numerusform>%n 件。エージェントが着手できるようになります</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n issue(s), in a backlog</source>
        <translation>
            <numerusform>%n 件。バックログに入ります</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n issue(s)</source>
        <translation>
            <numerusform>%n 件の課題</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n issue(s) that the gatekeeper has already</source>
        <translation>
            <numerusform>ゲートキーパーがすでに持っている課題 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>With them</source>
        <translation>付随するもの</translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s)</source>
        <translation>
            <numerusform>コメント %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>リンク %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Marked by the scanner</source>
        <translation>スキャナーの印あり</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>除外する</translation>
    </message>
    <message>
        <source>Fold</source>
        <extracomment>Hide the text of an issue in a list again.</extracomment>
        <translation>折りたたむ</translation>
    </message>
    <message>
        <source>Issues</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>All issues</source>
        <translation>すべての課題</translation>
    </message>
    <message>
        <source>Adopting passes these to the gatekeeper, and makes them orders.</source>
        <translation>採用すると、これらはゲートキーパーに渡り、指示になります。</translation>
    </message>
    <message>
        <source>Not from the file, and passes with it</source>
        <translation>ファイル以外から一緒に渡るもの</translation>
    </message>
    <message>
        <source>%1 postponed</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>%1 finished</source>
        <translation>完了 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>ノート %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>ファイルを読み込んでいます…</translation>
    </message>
    <message>
        <source>Dates that could not be read, such as “%1”, were kept as text: %2.</source>
        <translation>「%1」など、読み取れない日付はテキストとして残しました: %2 件。</translation>
    </message>
    <message>
        <source>The file has damaged letters, the first on line %1.</source>
        <translation>ファイルに壊れた文字があります。最初は %1 行目です。</translation>
    </message>
    <message>
        <source>Left out for being deleted there: %1.</source>
        <translation>元で削除済みのため除外: %1 件。</translation>
    </message>
    <message>
        <source>Left out for being pull requests: %1.</source>
        <translation>プルリクエストのため除外: %1 件。</translation>
    </message>
    <message>
        <source>Lists of linked issues that the file has only a part of: %1.</source>
        <translation>ファイルに一部しか含まれていない関連課題の一覧: %1 件。</translation>
    </message>
    <message>
        <source>Records of these kinds are no issues, and were left out: %1.</source>
        <translation>次の種類のレコードは課題ではないため除外しました: %1。</translation>
    </message>
    <message>
        <source>Links to other projects were left out: %1.</source>
        <translation>他のプロジェクトへのリンクを除外しました: %1 件。</translation>
    </message>
    <message>
        <source>These kinds of link are unknown, so they hold nothing up. Each became “relates” and a line of the description: %1.</source>
        <translation>次の種類のリンクは不明なため、何もブロックしません。それぞれ「relates」と説明の 1 行になりました: %1。</translation>
    </message>
    <message>
        <source>The file does not name these accounts, so their comments are by an id: %1.</source>
        <translation>次のアカウントの名前がファイルにないため、コメントの作成者は ID になります: %1。</translation>
    </message>
    <message>
        <source>The file counts comments that it does not hold: %1. “gh issue list --json comments” has them.</source>
        <translation>件数だけがあり、本文がファイルにないコメント: %1 件。「gh issue list --json comments」で取得できます。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <extracomment>Stands in for the heading of a column that has none.</extracomment>
        <translation>列 %1</translation>
    </message>
    <message>
        <source>“%1” does not say what a column is.</source>
        <translation>「%1」では列の意味がわかりません。</translation>
    </message>
    <message>
        <source>Give FIELD=HEADING, with one of: %1. For a status, give finished=STATUS, postponed=STATUS or open=STATUS.</source>
        <translation>フィールド=見出し の形で指定してください。フィールドは次のいずれかです: %1。ステータスには finished=STATUS、postponed=STATUS、open=STATUS を使います。</translation>
    </message>
    <message>
        <source>The file has no column “%1”.</source>
        <translation>ファイルに「%1」という列はありません。</translation>
    </message>
    <message>
        <source>Its columns are: %1.</source>
        <translation>列は次のとおりです: %1。</translation>
    </message>
    <message>
        <source>No issue in the file has the status “%1”.</source>
        <translation>ステータスが「%1」の課題はファイルにありません。</translation>
    </message>
    <message>
        <source>Say which column has the statuses, with --column status=HEADING.</source>
        <translation>--column status=見出し で、ステータスの列を指定してください。</translation>
    </message>
    <message>
        <source>Its statuses are: %1.</source>
        <translation>ステータスは次のとおりです: %1。</translation>
    </message>
    <message>
        <source>The titles are from the column “%1”, though “%2” could hold them too. To choose, use --column title=HEADING.</source>
        <translation>タイトルは列「%1」から取りましたが、「%2」の可能性もあります。--column title=見出し で選べます。</translation>
    </message>
    <message>
        <source>These fields were not kept: %1.</source>
        <translation>次のフィールドは保存していません: %1。</translation>
    </message>
    <message>
        <source>These rows have no title, and were left out: %1.</source>
        <translation>次の行はタイトルがないため除外しました: %1。</translation>
    </message>
    <message>
        <source>This is Deaddrop&apos;s own export, which has no columns to choose.</source>
        <translation>これは Deaddrop 自身のエクスポートなので、選ぶ列はありません。</translation>
    </message>
    <message>
        <source>No column is headed Title, Summary or Name.</source>
        <translation>見出しが Title、Summary、Name の列がありません。</translation>
    </message>
    <message>
        <source>Give CSV with a row of headings, or JSON from Beads, GitHub or Deaddrop.</source>
        <translation>見出し行のある CSV か、Beads、GitHub、Deaddrop の JSON を指定してください。</translation>
    </message>
    <message>
        <source>Images that have not arrived on this machine are left out: %1.</source>
        <translation>このマシンに届いていない画像は含まれません: %1 件。</translation>
    </message>
    <message>
        <source>There are no issues, so this has nothing. “export project” gives the boards and goals.</source>
        <translation>課題がないため空です。ボードと目標は「export project」で出力できます。</translation>
    </message>
    <message>
        <source>A table leaves out comments (%1), links (%2), attachments (%3), and the settings of boards, lanes and goals.</source>
        <translation>表には、コメント (%1)、リンク (%2)、添付 (%3) と、ボード、レーン、目標の設定は含まれません。</translation>
    </message>
    <message>
        <source>It puts each text on one line.</source>
        <translation>各テキストは 1 行になります。</translation>
    </message>
    <message>
        <source>An export as JSON has everything.</source>
        <translation>JSON でエクスポートするとすべて含まれます。</translation>
    </message>
    <message>
        <source>Only JSON can hold a whole project.</source>
        <translation>プロジェクト全体を保存できるのは JSON だけです。</translation>
    </message>
    <message>
        <source>For a table, export the issues.</source>
        <translation>表にするには、課題をエクスポートしてください。</translation>
    </message>
    <message>
        <source>Give a date such as 2027-01-15, a time such as 2027-01-15T08:00, or an age such as 3d.</source>
        <translation>2027-01-15 のような日付、2027-01-15T08:00 のような時刻、または 3d のような経過時間を指定してください。</translation>
    </message>
    <message>
        <source>Give a time such as 2027-01-15T08:00, or a span such as 8h.</source>
        <translation>2027-01-15T08:00 のような時刻か、8h のような期間を指定してください。</translation>
    </message>
    <message>
        <source>--only-open is for an import, so nothing was approved.</source>
        <translation>--only-open はインポート用のため、何も承認していません。</translation>
    </message>
    <message>
        <source>That leaves nothing of the import, so nothing was adopted.</source>
        <translation>インポートの中身が何も残らないため、何も採用していません。</translation>
    </message>
    <message>
        <source>An import has several texts.</source>
        <translation>インポートには複数のテキストがあります。</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>変更 %1</translation>
    </message>
    <message>
        <source>Issue %1 of %2…</source>
        <translation>課題 %1 / %2…</translation>
    </message>
    <message>
        <source>Left out for repeating an earlier row: %1.</source>
        <translation>前の行と同じため除外: %1 件。</translation>
    </message>
    <message>
        <source>Other issues have these keys already, so these came in as new ones: %1.</source>
        <translation>次のキーは別の課題がすでに使っているため、新しい課題として取り込みました: %1。</translation>
    </message>
    <message>
        <source>Attachments that the file lacks, or that are no image of up to 500 KiB: %1.</source>
        <translation>ファイルにないか、500 KiB 以下の画像ではない添付: %1 件。</translation>
    </message>
    <message>
        <source>Links lead to these issues, which are deleted or not in the file. Each link is made once its issue is imported: %1.</source>
        <translation>次の課題へのリンクがありますが、削除済みかファイルにありません。その課題をインポートした時点でリンクします: %1。</translation>
    </message>
    <message>
        <source>The file has changes to issues that are here already, which --update brings: %1.</source>
        <translation>既存の課題への変更がファイルにあります。--update で取り込めます: %1。</translation>
    </message>
    <message>
        <source>These were changed both there and here, and stay as they are here: %1.</source>
        <translation>次は元とここの両方で変更されているため、ここの内容のままにします: %1。</translation>
    </message>
    <message>
        <source>Adopting…</source>
        <translation>採用しています…</translation>
    </message>
    <message>
        <source>It is imported, but not adopted. %1</source>
        <translation>インポートしましたが、採用はしていません。%1</translation>
    </message>
    <message>
        <source>--only-open goes with --adopt, so nothing was imported.</source>
        <translation>--only-open は --adopt と一緒に使うため、何もインポートしていません。</translation>
    </message>
    <message numerus="yes">
        <source>%n issue(s) from %1</source>
        <translation>
            <numerusform>%1 の課題 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 adopted the import of %3</source>
        <translation>%1 が %3 のインポートを採用しました</translation>
    </message>
    <message numerus="yes">
        <source>%n new issue(s)</source>
        <translation>
            <numerusform>新しい課題 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed issue(s)</source>
        <translation>
            <numerusform>変更された課題 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 imported %2</source>
        <translation>%1 が %2 をインポートしました</translation>
    </message>
    <message>
        <source>Issues that have changed since the import was shown, and still wait: %1.</source>
        <translation>インポートの表示後に変更されたため、待機したままの課題: %1 件。</translation>
    </message>
    <message>
        <source>Issues that wait too, as blocked by one that waits, or as its parent or child: %1.</source>
        <translation>待機中の課題にブロックされているか、その親か子であるため、一緒に待機する課題: %1 件。</translation>
    </message>
    <message>
        <source>Issues that were imported by an agent or by an earlier version, and are approved one by one in the inbox: %1.</source>
        <translation>エージェントか以前のバージョンがインポートしたため、受信箱で 1 件ずつ承認する課題: %1 件。</translation>
    </message>
    <message>
        <source>It uses something that nobody has approved, such as an agent&apos;s goal. That passes with it, and its review shows it.</source>
        <translation>エージェントの目標など、誰も承認していないものを使っています。それも一緒に渡され、レビューに表示されます。</translation>
    </message>
    <message>
        <source>Issues that were not adopted: %1. The scanner marks their text, they have text from an earlier file, or they depend on such an issue or on something unapproved. Review them in the inbox.</source>
        <translation>採用しなかった課題: %1 件。スキャナーがテキストに印を付けたか、以前のファイルのテキストを含むか、そのような課題や未承認のものに依存しています。受信箱で確認してください。</translation>
    </message>
    <message>
        <source>The gatekeeper will not see this until the import that it depends on is adopted.</source>
        <translation>依存するインポートが採用されるまで、ゲートキーパーには見えません。</translation>
    </message>
    <message>
        <source>The JSON has a comment or a code fence before it.</source>
        <translation>JSON の前にコメントまたはコードフェンスがあります。</translation>
    </message>
    <message>
        <source>Remove the lines that are not JSON.</source>
        <translation>JSON ではない行を削除してください。</translation>
    </message>
    <message>
        <source>%1 (not imported)</source>
        <translation>%1（未インポート）</translation>
    </message>
    <message>
        <source>If a column has the titles, say which with --column title=HEADING. The file has: %1.</source>
        <translation>タイトルの列がある場合は、--column title=見出し で指定してください。ファイルの列: %1。</translation>
    </message>
    <message>
        <source>“%1” is not in this relay, so nothing was approved.</source>
        <translation>「%1」はこの中継に含まれないため、何も承認しませんでした。</translation>
    </message>
    <message>
        <source>%1 rejected the import of %2</source>
        <translation>%1 が %2 のインポートを却下しました</translation>
    </message>
    <message>
        <source>To find an imported issue by its old key, use “issue list --all --query KEY”.</source>
        <translation>インポートした課題を以前のキーで探すには、「issue list --all --query キー」を使ってください。</translation>
    </message>
    <message>
        <source>Waits with one that is left out</source>
        <translation>除外した課題とともに待機</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Agents read it as a convention</source>
        <translation>エージェントは決まりごととして読みます</translation>
    </message>
</context>
<context>
    <name>NavRow</name>
    <message>
        <source>%1, %2 waiting</source>
        <translation>%1、%2 件待機中</translation>
    </message>
</context>
<context>
    <name>Neighbourhood</name>
    <message>
        <source>Show in the graph</source>
        <translation>グラフで表示</translation>
    </message>
</context>
<context>
    <name>NewIssueButton</name>
    <message>
        <source>New issue</source>
        <translation>新しい課題</translation>
    </message>
    <message>
        <source>New issue (C)</source>
        <translation>新しい課題 (C)</translation>
    </message>
</context>
<context>
    <name>NewIssueDialog</name>
    <message>
        <source>New issue</source>
        <translation>新しい課題</translation>
    </message>
    <message>
        <source>New sub-issue</source>
        <translation>新しいサブ課題</translation>
    </message>
    <message>
        <source>Create issue</source>
        <translation>課題を作成</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Create the issue first, and then paste the image.</source>
        <translation>先に課題を作成してから画像を貼り付けてください。</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Tags, separated by commas</source>
        <translation>タグ (カンマ区切り)</translation>
    </message>
    <message>
        <source>Assignee</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>A name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>見積もり</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>In Markdown. Each line like “- [ ] it works” is a criterion.</source>
        <translation>Markdown で記述します。「- [ ] 動作する」のような行はそれぞれ条件になります。</translation>
    </message>
</context>
<context>
    <name>NewPassphrase</name>
    <message>
        <source>The same again</source>
        <translation>もう一度入力</translation>
    </message>
    <message>
        <source>The two differ.</source>
        <translation>一致しません。</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>パスフレーズ</translation>
    </message>
    <message>
        <source>Empty for none</source>
        <translation>設定しない場合は空欄</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Review</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Protect it…</source>
        <translation>保護する…</translation>
    </message>
    <message>
        <source>Paste an invitation…</source>
        <translation>招待を貼り付け…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>The board is protected. Back up your key, and add a gatekeeper.</source>
        <translation>ボードを保護しました。鍵をバックアップし、ゲートキーパーを追加してください。</translation>
    </message>
    <message>
        <source>Your key has been revoked, so you cannot write here.</source>
        <translation>あなたの鍵は失効しているため、ここには書き込めません。</translation>
    </message>
    <message>
        <source>Nobody has protected this board, so nobody can tell who wrote what, and it has no gate.</source>
        <translation>このボードは保護されていないため、誰が何を書いたか分からず、ゲートもありません。</translation>
    </message>
    <message>
        <source>This machine has not joined the project, so it cannot tell who wrote what.</source>
        <translation>このマシンはプロジェクトに参加していないため、誰が何を書いたか分かりません。</translation>
    </message>
    <message>
        <source>You have asked to join, and cannot decide anything yet. An owner lets you in by this fingerprint: %1</source>
        <translation>参加を申請中のため、まだ何も判断できません。オーナーは次のフィンガープリントで参加を許可します: %1</translation>
    </message>
    <message>
        <source>You could not be notified, and it will be tried again. %1</source>
        <translation>通知を送れませんでした。後で再試行します。%1</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
</context>
<context>
    <name>OrderSection</name>
    <message>
        <source>Criteria</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>This is the agent&apos;s word. Nothing has checked it.</source>
        <translation>これはエージェントの申告で、検証されていません。</translation>
    </message>
    <message>
        <source>Running without you until %1.</source>
        <translation>%1 まで自動で進みます。</translation>
    </message>
    <message>
        <source>Stop the plan</source>
        <translation>計画を停止</translation>
    </message>
    <message>
        <source>No agent is given this until you make it an order.</source>
        <translation>指示にするまで、どのエージェントにも渡りません。</translation>
    </message>
    <message>
        <source>Make it an order…</source>
        <translation>指示にする…</translation>
    </message>
    <message>
        <source>Let it run…</source>
        <translation>自動で進める…</translation>
    </message>
    <message>
        <source>Request changes…</source>
        <translation>修正を依頼…</translation>
    </message>
    <message>
        <source>Make this an order</source>
        <translation>これを指示にする</translation>
    </message>
    <message>
        <source>Agents will take this text as your instruction, and the gatekeeper will read it. Its comments go on waiting.</source>
        <translation>エージェントはこのテキストをあなたの指示として受け取り、ゲートキーパーも読みます。コメントは判断待ちのままです。</translation>
    </message>
    <message>
        <source>Make it an order</source>
        <translation>指示にする</translation>
    </message>
    <message>
        <source>Read to the end first.</source>
        <translation>先に最後まで読んでください。</translation>
    </message>
    <message>
        <source>Let this order run</source>
        <translation>この指示を自動で進める</translation>
    </message>
    <message>
        <source>Let it run</source>
        <translation>自動で進める</translation>
    </message>
    <message>
        <source>Request changes</source>
        <translation>修正を依頼</translation>
    </message>
    <message>
        <source>Your words go on the order, which returns to the same agent first.</source>
        <translation>あなたの言葉が指示に付き、まず同じエージェントに戻ります。</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>差し戻す</translation>
    </message>
    <message>
        <source>What should change</source>
        <translation>修正してほしい点</translation>
    </message>
</context>
<context>
    <name>OutputBox</name>
    <message>
        <source>Nothing yet.</source>
        <translation>まだありません。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
</context>
<context>
    <name>OverviewView</name>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Waiting for your decision: %1</source>
        <translation>あなたの判断待ち: %1 件</translation>
    </message>
    <message>
        <source>Nothing needs you</source>
        <translation>対応が必要なものはありません</translation>
    </message>
    <message>
        <source>Open the inbox</source>
        <translation>受信箱を開く</translation>
    </message>
    <message>
        <source>In the last three days</source>
        <translation>この 3 日間</translation>
    </message>
    <message>
        <source>Since you last looked, %1</source>
        <translation>前回の確認 (%1) 以降</translation>
    </message>
    <message>
        <source>Failed or interrupted on this machine: %1</source>
        <translation>このマシンで失敗または中断: %1</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>理由を見る</translation>
    </message>
    <message>
        <source>Status report…</source>
        <translation>状況報告…</translation>
    </message>
</context>
<context>
    <name>OwnKey</name>
    <message>
        <source>Backup</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>A copy of your key, to restore on another machine.</source>
        <translation>別のマシンで復元するための鍵の控えです。</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>パスフレーズ</translation>
    </message>
    <message>
        <source>Your key is encrypted. You are asked once each time the app starts.</source>
        <translation>鍵は暗号化されています。起動ごとに一度入力を求めます。</translation>
    </message>
    <message>
        <source>Your key is in a file that only your user can read. A passphrase encrypts it too.</source>
        <translation>鍵はあなただけが読めるファイルにあります。パスフレーズで暗号化もできます。</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Set…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Act on this machine with a key that you backed up. For a second device, an invitation is better: its own key can be revoked alone.</source>
        <translation>バックアップした鍵をこのマシンで使います。2 台目の端末には、鍵を個別に失効できる招待がおすすめです。</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>復元…</translation>
    </message>
    <message>
        <source>Back up your key</source>
        <translation>鍵をバックアップ</translation>
    </message>
    <message>
        <source>Choose a place that no sandbox and no repository can reach.</source>
        <translation>サンドボックスやリポジトリから届かない場所を選んでください。</translation>
    </message>
    <message>
        <source>Save the backup</source>
        <translation>バックアップを保存</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>新しいファイル</translation>
    </message>
    <message>
        <source>Passphrase for your key</source>
        <translation>鍵のパスフレーズ</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Restore a key</source>
        <translation>鍵を復元</translation>
    </message>
    <message>
        <source>It becomes the person at this machine, and keeps the backup&apos;s passphrase.</source>
        <translation>このマシンの利用者の鍵になり、バックアップのパスフレーズを引き継ぎます。</translation>
    </message>
    <message>
        <source>Backup file</source>
        <translation>バックアップファイル</translation>
    </message>
    <message>
        <source>Its passphrase, if it has one</source>
        <translation>パスフレーズ (あれば)</translation>
    </message>
    <message>
        <source>Without one, any program on this machine, a gatekeeper included, can approve relays in your name. Nobody can recover it for you.</source>
        <translation>設定しないと、ゲートキーパーを含むこのマシン上のどのプログラムでも、あなたの名前で中継を承認できます。忘れても誰も復元できません。</translation>
    </message>
    <message>
        <source>Yours is the founder&apos;s key. If it is lost and you have named no successor, nobody can ever make or revoke an owner, so keep a copy somewhere safe.</source>
        <translation>あなたの鍵は創設者の鍵です。後継者を指名しないまま失うと、誰もオーナーを追加・失効できなくなります。安全な場所に控えを保管してください。</translation>
    </message>
</context>
<context>
    <name>PagePane</name>
    <message>
        <source>Bring it back now</source>
        <translation>今すぐ戻す</translation>
    </message>
    <message>
        <source>Snooze for an hour</source>
        <translation>1 時間スヌーズ</translation>
    </message>
    <message>
        <source>Snooze for four hours</source>
        <translation>4 時間スヌーズ</translation>
    </message>
    <message>
        <source>Snooze until tomorrow</source>
        <translation>明日までスヌーズ</translation>
    </message>
    <message>
        <source>Snooze until Monday</source>
        <translation>月曜日までスヌーズ</translation>
    </message>
    <message>
        <source>This no longer waits</source>
        <translation>これはもう待機していません</translation>
    </message>
    <message>
        <source>Someone has decided it, or it has become a part of another relay.</source>
        <translation>誰かが判断したか、別の中継の一部になりました。</translation>
    </message>
    <message>
        <source>Go to the next</source>
        <translation>次へ進む</translation>
    </message>
</context>
<context>
    <name>PageRows</name>
    <message>
        <source>You can decide once all of it has been on screen (A)</source>
        <translation>すべてが画面に表示されると判断できます (A)</translation>
    </message>
</context>
<context>
    <name>PaneHeader</name>
    <message>
        <source>Exact text</source>
        <extracomment>The text character for character, with no formatting.</extracomment>
        <translation>原文</translation>
    </message>
    <message>
        <source>Show it formatted (V)</source>
        <translation>整形して表示 (V)</translation>
    </message>
    <message>
        <source>Show the exact text (V)</source>
        <translation>原文を表示 (V)</translation>
    </message>
    <message>
        <source>Snooze (H)</source>
        <translation>スヌーズ (H)</translation>
    </message>
    <message>
        <source>Open the issue (Enter)</source>
        <translation>課題を開く (Enter)</translation>
    </message>
    <message>
        <source>Previous order (←)</source>
        <translation>前の指示 (←)</translation>
    </message>
    <message>
        <source>Next order (→)</source>
        <translation>次の指示 (→)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>Which order of a plan is on show.</extracomment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Search the import</source>
        <translation>インポート内を検索</translation>
    </message>
</context>
<context>
    <name>ParticipantCard</name>
    <message>
        <source>assumed</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>Declare what it holds and can reach</source>
        <translation>持つものと到達できる先を申告</translation>
    </message>
    <message>
        <source>Private data</source>
        <translation>機密データあり</translation>
    </message>
    <message>
        <source>No private data</source>
        <translation>機密データなし</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>外部への経路あり</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>外部への経路なし</translation>
    </message>
    <message>
        <source>Untrusted input</source>
        <translation>信頼できない入力</translation>
    </message>
    <message>
        <source>Approved input only</source>
        <translation>承認済みの入力のみ</translation>
    </message>
</context>
<context>
    <name>PathInput</name>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
</context>
<context>
    <name>PeopleView</name>
    <message>
        <source>People and agents</source>
        <translation>人とエージェント</translation>
    </message>
    <message>
        <source>Add on this machine…</source>
        <translation>このマシンに追加…</translation>
    </message>
    <message>
        <source>Invite…</source>
        <translation>招待…</translation>
    </message>
    <message>
        <source>Asking to join</source>
        <translation>参加申請</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>Your key</source>
        <translation>あなたの鍵</translation>
    </message>
    <message>
        <source>Invite a person, a second device or an agent</source>
        <translation>人、2 台目の端末、エージェントを招待</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>招待をコピー</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
    <message>
        <source>For a person, to paste into this app after opening their clone</source>
        <translation>人向け: クローンを開いてからこのアプリに貼り付けます</translation>
    </message>
    <message>
        <source>For an agent, to run in its clone</source>
        <translation>エージェント向け: クローン内で実行します</translation>
    </message>
    <message>
        <source>This is how a gatekeeper is added. Sandboxed agents make their own keys: invite them instead.</source>
        <translation>ゲートキーパーはこの方法で追加します。サンドボックスのエージェントは自分で鍵を作るので、招待してください。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Save a sandbox kit…</source>
        <translation>サンドボックスキットを保存…</translation>
    </message>
    <message>
        <source>Members appear once the board is protected and this machine has joined it.</source>
        <translation>ボードを保護し、このマシンが参加すると、メンバーが表示されます。</translation>
    </message>
    <message>
        <source>Rules of the gate</source>
        <translation>ゲートの規則</translation>
    </message>
    <message>
        <source>The founder</source>
        <translation>創設者</translation>
    </message>
    <message>
        <source>Send this some other way than through the repository. It holds no secret and grants nothing: it tells the other machine whom to trust. Their request to join then comes to your inbox.</source>
        <translation>リポジトリ以外の方法で送ってください。秘密情報も権限も含まず、相手のマシンに誰を信頼するかを伝えるだけです。その後、参加申請が受信箱に届きます。</translation>
    </message>
    <message>
        <source>Add a member on this machine</source>
        <translation>このマシンにメンバーを追加</translation>
    </message>
    <message>
        <source>Approve from another machine</source>
        <translation>別のマシンから承認</translation>
    </message>
    <message>
        <source>The gatekeeper&apos;s drafts can be seen only on its own machine.</source>
        <translation>ゲートキーパーの下書きは、そのマシンでしか見られません。</translation>
    </message>
    <message>
        <source>Drafts and rejections go through %1.</source>
        <translation>下書きと却下は %1 を経由します。</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Invite or change…</source>
        <translation>招待・変更…</translation>
    </message>
</context>
<context>
    <name>PlanRequestDialog</name>
    <message>
        <source>Ask the gatekeeper for a plan</source>
        <translation>ゲートキーパーに計画を依頼</translation>
    </message>
    <message>
        <source>This files an issue that is assigned to the gatekeeper. Agents can read it, but no work starts until you approve the plan.</source>
        <translation>ゲートキーパーに割り当てた課題を作成します。エージェントも読めますが、計画を承認するまで作業は始まりません。</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>依頼</translation>
    </message>
    <message>
        <source>What you want</source>
        <translation>やりたいこと</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>It cannot read your code, so say what it needs to know.</source>
        <translation>コードは読めないので、必要な情報を伝えてください。</translation>
    </message>
</context>
<context>
    <name>PolicyCard</name>
    <message>
        <source>Auditors&apos; passes</source>
        <translation>監査役の合格数</translation>
    </message>
    <message>
        <source>How many auditors must pass a relay to the gatekeeper before a person may approve it without a recorded override.</source>
        <translation>ゲートキーパーへの中継を、上書きの記録なしで承認するために必要な監査役の合格数です。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Approve status changes automatically</source>
        <translation>状態変更を自動承認する</translation>
    </message>
    <message>
        <source>While an owner&apos;s app runs, it approves agents&apos; moves, closes and assignments. No text passes, but you give up seeing changes that can carry a signal to the gatekeeper and prompt it to act.</source>
        <translation>オーナーのアプリの実行中は、エージェントによる移動、クローズ、割り当てを自動で承認します。文章は通りませんが、ゲートキーパーへの合図となって行動を促しうる変更を確認できなくなります。</translation>
    </message>
    <message>
        <source>Keep unsigned changes off the board</source>
        <translation>署名のない変更をボードに載せない</translation>
    </message>
    <message>
        <source>What no member has signed, as from Epiq or a stranger, waits in the inbox until a person approves it. Agents do not see it meanwhile.</source>
        <translation>Epiq や部外者からの変更など、メンバーの署名がないものは、人が承認するまで受信箱で待機します。その間、エージェントには見えません。</translation>
    </message>
</context>
<context>
    <name>PriorityPicker</name>
    <message>
        <source>No priority</source>
        <translation>優先度なし</translation>
    </message>
</context>
<context>
    <name>ProgramsCard</name>
    <message>
        <source>Installed</source>
        <translation>インストール済み</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>ProjectTroubles</name>
    <message>
        <source>Unlock…</source>
        <translation>ロック解除…</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>表示</translation>
    </message>
</context>
<context>
    <name>PromptBox</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>This no longer waits, so nothing can be sent. You can still copy your words.</source>
        <translation>これはもう対応待ちではないため、送信できません。入力した内容はコピーできます。</translation>
    </message>
</context>
<context>
    <name>ProtectDialog</name>
    <message>
        <source>Protect this board</source>
        <translation>このボードを保護</translation>
    </message>
    <message>
        <source>Reading the board…</source>
        <translation>ボードを読み込み中…</translation>
    </message>
    <message>
        <source>You become its founder and first owner. The gatekeeper can read everything below as it stands, whoever wrote it; from then on, only what a person approves. Epiq keeps working on the board.</source>
        <translation>あなたが創設者かつ最初のオーナーになります。以下の内容は、誰が書いたものでも、ゲートキーパーがそのまま読めるようになります。以後は人が承認したものだけです。Epiq は引き続き使えます。</translation>
    </message>
    <message>
        <source>Protect, and approve %1 issues</source>
        <translation>保護して課題 %1 件を承認</translation>
    </message>
</context>
<context>
    <name>QuarantineDialog</name>
    <message>
        <source>Quarantine</source>
        <translation>隔離</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
    <message>
        <source>Reason (optional)</source>
        <translation>理由 (任意)</translation>
    </message>
    <message>
        <source>Purge</source>
        <translation>抹消</translation>
    </message>
    <message>
        <source>Purge the junk</source>
        <translation>ジャンクを抹消</translation>
    </message>
    <message>
        <source>Whatever is damaged, forged or was purged before is removed from the repository and this machine. The board does not change.</source>
        <translation>破損、偽造、抹消済みのものをリポジトリとこのマシンから取り除きます。ボードは変わりません。</translation>
    </message>
    <message>
        <source>These changes are erased from the repository and every machine. This cannot be undone. Git&apos;s history keeps what was pushed, so replace any secret that they hold.</source>
        <translation>これらの変更をリポジトリとすべてのマシンから消去します。元には戻せません。プッシュされた内容は Git の履歴に残るため、含まれる秘密情報は交換してください。</translation>
    </message>
    <message>
        <source>These changes come off the board, for everyone. They keep their place in the audit trail, and you can undo this from the inbox&apos;s history.</source>
        <translation>これらの変更は全員のボードから外れます。監査証跡には残り、受信箱の履歴から元に戻せます。</translation>
    </message>
    <message numerus="yes">
        <source>Erase %n change(s)</source>
        <translation>
            <numerusform>変更 %n 件を消去</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n change(s) off the board</source>
        <translation>
            <numerusform>変更 %n 件をボードから外す</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing damaged or forged is known here.</source>
        <translation>破損や偽造は見つかっていません。</translation>
    </message>
    <message>
        <source>Purge them: erase them for good, everywhere</source>
        <translation>抹消する: すべての場所から完全に消去</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quit, and stop what runs here?</source>
        <translation>実行中のものを停止して終了しますか？</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>停止して終了</translation>
    </message>
    <message>
        <source>Running on this machine: %1. Their work is ended, and the orders that they hold go back to the others.</source>
        <translation>このマシンで実行中: %1。作業は終了し、担当中の指示は他のエージェントに戻ります。</translation>
    </message>
</context>
<context>
    <name>RenameDialog</name>
    <message>
        <source>Rename the project</source>
        <translation>プロジェクト名を変更</translation>
    </message>
    <message>
        <source>Every member sees the new name. Its folder and its address stay as they are.</source>
        <translation>新しい名前は全メンバーに表示されます。フォルダーとアドレスは変わりません。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Status report</source>
        <translation>状況報告</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Markdown でコピー</translation>
    </message>
    <message>
        <source>The status report is on the clipboard.</source>
        <translation>状況報告をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>The last day</source>
        <translation>過去 1 日</translation>
    </message>
    <message>
        <source>The last week</source>
        <translation>過去 1 週間</translation>
    </message>
    <message>
        <source>The last two weeks</source>
        <translation>過去 2 週間</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>過去 30 日</translation>
    </message>
    <message>
        <source>The last 90 days</source>
        <translation>過去 90 日</translation>
    </message>
    <message>
        <source>Writing it…</source>
        <translation>作成中…</translation>
    </message>
</context>
<context>
    <name>RepositoriesView</name>
    <message>
        <source>Repositories</source>
        <translation>リポジトリ</translation>
    </message>
    <message>
        <source>Refresh all</source>
        <translation>すべて更新</translation>
    </message>
    <message>
        <source>Link a repository</source>
        <translation>リポジトリをリンク</translation>
    </message>
    <message>
        <source>Link the repositories that agents push code to, and their commits appear on issues. Deaddrop keeps a shallow copy, and never runs anything from it.</source>
        <translation>エージェントがコードをプッシュするリポジトリをリンクすると、コミットが課題に表示されます。Deaddrop は浅いコピーを持ち、その中身は一切実行しません。</translation>
    </message>
    <message>
        <source>Untracked work</source>
        <translation>課題のない作業</translation>
    </message>
    <message>
        <source>Commits that belong to no issue, newest first.</source>
        <translation>どの課題にも属さないコミットです (新しい順)。</translation>
    </message>
    <message>
        <source>Every commit belongs to an issue.</source>
        <translation>すべてのコミットが課題に属しています。</translation>
    </message>
    <message>
        <source>Attach…</source>
        <translation>関連付け…</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>さらに表示</translation>
    </message>
    <message>
        <source>Remove the link to %1?</source>
        <translation>%1 へのリンクを削除しますか？</translation>
    </message>
    <message>
        <source>Deaddrop&apos;s copy is deleted. The folder itself is not touched.</source>
        <translation>Deaddrop のコピーを削除します。フォルダー自体は変更しません。</translation>
    </message>
    <message>
        <source>It is removed for every member, and Deaddrop&apos;s copy is deleted. The repository itself is not touched.</source>
        <translation>全メンバーのリンクと Deaddrop のコピーを削除します。リポジトリ自体は変更しません。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Attach “%1”</source>
        <translation>「%1」を関連付け</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>関連付け</translation>
    </message>
</context>
<context>
    <name>RepositoryCard</name>
    <message>
        <source>Not fetched yet</source>
        <translation>未取得</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s)</source>
        <translation>
            <numerusform>%n コミット</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n branch(es)</source>
        <translation>
            <numerusform>%n ブランチ</numerusform>
        </translation>
    </message>
    <message>
        <source>checked %1</source>
        <translation>確認 %1</translation>
    </message>
    <message>
        <source>has a board of its own</source>
        <translation>独自のボードあり</translation>
    </message>
    <message>
        <source>Fetch older</source>
        <translation>古い履歴を取得</translation>
    </message>
    <message>
        <source>200 more commits of each branch</source>
        <translation>各ブランチをさらに 200 コミット</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Edit the link</source>
        <translation>リンクを編集</translation>
    </message>
    <message>
        <source>Remove the link</source>
        <translation>リンクを削除</translation>
    </message>
    <message>
        <source>Allow on this machine</source>
        <translation>このマシンで許可</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>%1 was force-pushed, from %2 to %3 (seen %4). Its earlier commits may be gone.</source>
        <translation>%1 が %2 から %3 へ強制プッシュされました (%4 に検出)。以前のコミットは消えた可能性があります。</translation>
    </message>
    <message numerus="yes">
        <source>%n branch(es) left out, for an illegal name or for being too many.</source>
        <translation>
            <numerusform>名前が不正か数が多すぎるため %n ブランチを除外しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RepositoryDialog</name>
    <message>
        <source>Edit %1</source>
        <translation>%1 を編集</translation>
    </message>
    <message>
        <source>Link a repository</source>
        <translation>リポジトリをリンク</translation>
    </message>
    <message>
        <source>A URL is linked for every member. A folder is linked on this machine only.</source>
        <translation>URL は全メンバーに、フォルダーはこのマシンだけにリンクされます。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>A URL, or a folder&apos;s path</source>
        <translation>URL またはフォルダーのパス</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>フォルダーを選択…</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>By default, the end of the address</source>
        <translation>既定はアドレスの末尾</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>ブランチ</translation>
    </message>
    <message>
        <source>All branches</source>
        <translation>すべてのブランチ</translation>
    </message>
    <message>
        <source>Only the default branch</source>
        <translation>既定のブランチのみ</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Since this project began</source>
        <translation>プロジェクト開始以降</translation>
    </message>
    <message>
        <source>Since a date</source>
        <translation>指定日以降</translation>
    </message>
    <message>
        <source>The latest commits</source>
        <translation>最新のコミット</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>YYYY-MM-DD</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
</context>
<context>
    <name>RewordDialog</name>
    <message>
        <source>Reword</source>
        <translation>書き直す</translation>
    </message>
    <message>
        <source>Once you approve, your words pass instead of the original. Invisible characters have been taken out.</source>
        <translation>承認すると、原文の代わりにあなたの言葉が渡ります。不可視文字は取り除いてあります。</translation>
    </message>
    <message>
        <source>Use my words</source>
        <translation>この言葉を使う</translation>
    </message>
    <message>
        <source>Go back to the original</source>
        <translation>原文に戻す</translation>
    </message>
</context>
<context>
    <name>RolePicker</name>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
</context>
<context>
    <name>RunTerms</name>
    <message>
        <source>The gatekeeper hears, without asking you, when each order starts and ends, and which criteria its agent claims. No words pass. An order that is done with all its criteria lets the next one start.</source>
        <translation>各指示の開始と終了、およびエージェントが申告した条件が、あなたの確認なしにゲートキーパーへ伝わります。言葉は一切通りません。すべての条件を満たして完了すると、次の指示が始まります。</translation>
    </message>
    <message>
        <source>You are asked once more when the plan has finished, stalled or run out of time. Changing an order takes it out, and an alarm stops the plan.</source>
        <translation>計画が終了・停滞・時間切れになったときに、もう一度確認されます。変更した指示は対象から外れ、警報が出ると計画は停止します。</translation>
    </message>
    <message>
        <source>For an hour</source>
        <translation>1 時間</translation>
    </message>
    <message>
        <source>For eight hours</source>
        <translation>8 時間</translation>
    </message>
    <message>
        <source>For a day</source>
        <translation>1 日</translation>
    </message>
    <message>
        <source>For three days</source>
        <translation>3 日間</translation>
    </message>
    <message>
        <source>For a week</source>
        <translation>1 週間</translation>
    </message>
</context>
<context>
    <name>RunnerDialog</name>
    <message>
        <source>Start on this machine</source>
        <translation>このマシンで開始</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>%1 の設定</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Save and start</source>
        <translation>保存して開始</translation>
    </message>
    <message>
        <source>Role and name</source>
        <translation>役割と名前</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>Choose the model…</source>
        <translation>モデルを選択…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>The client&apos;s usual one</source>
        <translation>クライアントの既定値</translation>
    </message>
    <message>
        <source>Model&apos;s address</source>
        <translation>モデルのアドレス</translation>
    </message>
    <message>
        <source>Model&apos;s key</source>
        <translation>モデルの鍵</translation>
    </message>
    <message>
        <source>Project&apos;s address</source>
        <translation>プロジェクトの URL</translation>
    </message>
    <message>
        <source>Its https address, since a sandbox cannot use SSH</source>
        <translation>https アドレス (サンドボックスは SSH を使えません)</translation>
    </message>
    <message>
        <source>Git token</source>
        <translation>Git トークン</translation>
    </message>
    <message>
        <source>May read and push</source>
        <translation>読み取りとプッシュ</translation>
    </message>
    <message>
        <source>May only read</source>
        <translation>読み取りのみ</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>アクセス不可</translation>
    </message>
    <message>
        <source>No code repository is linked by an https address, so it will have none to work in.</source>
        <translation>https アドレスでリンクされたコードリポジトリがないため、作業する場所がありません。</translation>
    </message>
</context>
<context>
    <name>SandboxDialog</name>
    <message>
        <source>Connect %1</source>
        <translation>%1 を接続</translation>
    </message>
    <message>
        <source>Save the files…</source>
        <translation>ファイルを保存…</translation>
    </message>
    <message>
        <source>The agent&apos;s name</source>
        <translation>エージェントの名前</translation>
    </message>
    <message>
        <source>Save a sandbox kit</source>
        <translation>サンドボックスキットを保存</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>In OpenShell</source>
        <translation>OpenShell 内</translation>
    </message>
    <message>
        <source>In a container</source>
        <translation>コンテナ内</translation>
    </message>
    <message>
        <source>In sandbox-runtime, on this machine</source>
        <translation>このマシンの sandbox-runtime 内</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>サンドボックス</translation>
    </message>
    <message>
        <source>The files that run one agent in a sandbox of yours. Save them in an empty folder. With a client chosen, they include a secret ticket by which the agent joins.</source>
        <translation>お使いのサンドボックスでエージェントを 1 つ動かすためのファイルです。空のフォルダーに保存してください。クライアントを選ぶと、参加用の秘密のチケットも含まれます。</translation>
    </message>
    <message>
        <source>The project&apos;s https address</source>
        <translation>プロジェクトの https アドレス</translation>
    </message>
    <message>
        <source>Only if it is reached by SSH</source>
        <translation>SSH で接続している場合のみ</translation>
    </message>
    <message>
        <source>Repositories that it may push to</source>
        <translation>プッシュを許可するリポジトリ</translation>
    </message>
    <message>
        <source>https addresses</source>
        <translation>https アドレス</translation>
    </message>
    <message>
        <source>Repositories that it may only read</source>
        <translation>読み取りのみ許可するリポジトリ</translation>
    </message>
</context>
<context>
    <name>SecretsCard</name>
    <message>
        <source>This machine&apos;s secrets</source>
        <translation>このマシンのシークレット</translation>
    </message>
    <message>
        <source>A gatekeeper&apos;s draft that holds one of these cannot be approved. Only keyed hashes are kept, on this machine.</source>
        <translation>これらを含むゲートキーパーの下書きは承認できません。保存されるのは鍵付きハッシュだけで、このマシンの外には出ません。</translation>
    </message>
    <message>
        <source>Register…</source>
        <translation>登録…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Register a secret</source>
        <translation>シークレットを登録</translation>
    </message>
    <message>
        <source>This stops a draft that quotes the secret. It cannot stop one that disguises it.</source>
        <translation>シークレットをそのまま含む下書きは止められますが、偽装されたものは止められません。</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>What to call it</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>The secret</source>
        <translation>シークレット</translation>
    </message>
</context>
<context>
    <name>SecurityView</name>
    <message>
        <source>In the last hour</source>
        <translation>過去 1 時間</translation>
    </message>
    <message>
        <source>In the last day</source>
        <translation>過去 1 日</translation>
    </message>
    <message>
        <source>In the last week</source>
        <translation>過去 1 週間</translation>
    </message>
    <message>
        <source>Ever</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>セキュリティ</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>警報</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作成者</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>プレビュー…</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>No faults</source>
        <translation>異常なし</translation>
    </message>
    <message>
        <source>There are faults</source>
        <translation>異常あり</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>検査中…</translation>
    </message>
    <message>
        <source>Verify now</source>
        <translation>今すぐ検証</translation>
    </message>
    <message>
        <source>Purge junk</source>
        <translation>ジャンクを抹消</translation>
    </message>
    <message>
        <source>Purge…</source>
        <translation>抹消…</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>シークレット</translation>
    </message>
    <message>
        <source>Anyone who is no member</source>
        <translation>メンバー以外の全員</translation>
    </message>
    <message>
        <source>No alarms. Rewritten, forged or damaged history would be reported here.</source>
        <translation>警報はありません。履歴の書き換え、偽造、破損があれば、ここに表示されます。</translation>
    </message>
    <message>
        <source>Take back what one author did</source>
        <translation>特定の作成者の変更を取り消す</translation>
    </message>
    <message>
        <source>Undo vandalism in one step. For a single text, such as a leaked secret, search for it under “Who sees what”.</source>
        <translation>荒らしを一度に取り消します。漏れた秘密情報など個別の文章は、「誰に何が見えるか」で検索してください。</translation>
    </message>
    <message>
        <source>In the last 5 minutes</source>
        <translation>過去 5 分</translation>
    </message>
    <message>
        <source>In the last 15 minutes</source>
        <translation>過去 15 分間</translation>
    </message>
    <message>
        <source>Remove what is damaged or forged from the repository. To purge a flood or a secret, preview its quarantine and choose to purge.</source>
        <translation>破損や偽造されたものをリポジトリから取り除きます。大量の書き込みや秘密情報を抹消するには、隔離のプレビューで抹消を選んでください。</translation>
    </message>
    <message>
        <source>Check the whole history</source>
        <translation>履歴全体を確認</translation>
    </message>
    <message>
        <source>Opening a project checks only the newest signatures. This checks them all.</source>
        <translation>プロジェクトを開くときは最新の署名だけを確認します。これはすべてを確認します。</translation>
    </message>
    <message>
        <source>Checked %1 changes, %2 of them not signed, and %3 signatures.</source>
        <translation>変更 %1 件 (うち署名なし %2 件) と署名 %3 件を確認しました。</translation>
    </message>
</context>
<context>
    <name>ServerDialog</name>
    <message>
        <source>Put this project on a server</source>
        <translation>このプロジェクトをサーバーに置く</translation>
    </message>
    <message>
        <source>Sandboxed agents reach the project through a Git server. Create an empty private repository there, for this project alone, and paste its https address. Everyone who can read it can read the whole board.</source>
        <translation>サンドボックス内のエージェントは Git サーバー経由でプロジェクトに接続します。このプロジェクト専用の空の非公開リポジトリを作成し、その https アドレスを貼り付けてください。それを読める人はボード全体を読めます。</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>公開しています…</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>公開</translation>
    </message>
    <message>
        <source>The repository&apos;s address</source>
        <translation>リポジトリのアドレス</translation>
    </message>
    <message>
        <source>The empty repository&apos;s address</source>
        <translation>空のリポジトリのアドレス</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>For projects that you start or join from now on. Here you are %1, with the key %2.</source>
        <translation>今後開始・参加するプロジェクトで使います。ここでは %1 (鍵 %2) です。</translation>
    </message>
    <message>
        <source>For projects that you start or join from now on.</source>
        <translation>今後開始・参加するプロジェクトで使います。</translation>
    </message>
    <message>
        <source>As in Git</source>
        <translation>Git と同じ</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字サイズ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>German and Japanese were translated by a language model.</source>
        <translation>ドイツ語と日本語は言語モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>同期</translation>
    </message>
    <message>
        <source>It also syncs after each change of yours.</source>
        <translation>変更のたびにも同期します。</translation>
    </message>
    <message>
        <source>Every 5 seconds</source>
        <translation>5 秒ごと</translation>
    </message>
    <message>
        <source>Every 10 seconds</source>
        <translation>10 秒ごと</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>1 分ごと</translation>
    </message>
    <message>
        <source>Every 10 minutes</source>
        <translation>10 分ごと</translation>
    </message>
    <message>
        <source>Notify me when something needs me</source>
        <translation>対応が必要なときに通知する</translation>
    </message>
    <message>
        <source>When you are away</source>
        <translation>不在のとき</translation>
    </message>
    <message>
        <source>Get word on your phone or in a chat.</source>
        <translation>スマートフォンやチャットで通知を受け取れます。</translation>
    </message>
    <message>
        <source>Word goes to %1.</source>
        <translation>通知は %1 に送られます。</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Open another project…</source>
        <translation>別のプロジェクトを開く…</translation>
    </message>
    <message>
        <source>Search everything (%1)</source>
        <translation>すべてを検索 (%1)</translation>
    </message>
    <message>
        <source>Use the light theme</source>
        <translation>ライトテーマにする</translation>
    </message>
    <message>
        <source>Use the dark theme</source>
        <translation>ダークテーマにする</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>New board…</source>
        <translation>新しいボード…</translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation>保存したビュー</translation>
    </message>
    <message>
        <source>Rename this project…</source>
        <translation>このプロジェクト名を変更…</translation>
    </message>
    <message>
        <source>Set-up and security</source>
        <translation>設定とセキュリティ</translation>
    </message>
    <message>
        <source>Linked repositories</source>
        <translation>リンク済みリポジトリ</translation>
    </message>
    <message>
        <source>Rename or describe…</source>
        <translation>名前と説明を変更…</translation>
    </message>
    <message>
        <source>New lane…</source>
        <translation>新しいレーン…</translation>
    </message>
    <message>
        <source>Forget this view</source>
        <translation>このビューを削除</translation>
    </message>
    <message>
        <source>Remove it from this window</source>
        <translation>このウィンドウから外す</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>プロジェクト</translation>
    </message>
</context>
<context>
    <name>SizeBlock</name>
    <message>
        <source>Reading the changes…</source>
        <translation>変更を読み込み中…</translation>
    </message>
    <message>
        <source>The changes cannot be read</source>
        <translation>変更を読み取れません</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) changed</source>
        <translation>
            <numerusform>%n 個のファイルを変更</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to the diff</source>
        <translation>差分へ移動</translation>
    </message>
</context>
<context>
    <name>SubIssues</name>
    <message>
        <source>Sub-issues</source>
        <translation>サブ課題</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%2 件中 %1 件完了</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>さらに表示</translation>
    </message>
</context>
<context>
    <name>SuccessionCard</name>
    <message>
        <source>Name one…</source>
        <translation>指名…</translation>
    </message>
    <message>
        <source>Take over…</source>
        <translation>引き継ぐ…</translation>
    </message>
    <message>
        <source>Name a successor</source>
        <translation>後継者を指名</translation>
    </message>
    <message>
        <source>Name the successor</source>
        <translation>後継者に指名</translation>
    </message>
    <message>
        <source>Choose an owner</source>
        <translation>オーナーを選択</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>引き継ぐ</translation>
    </message>
    <message>
        <source>Nothing comes off the board.</source>
        <translation>ボードから消えるものはありません。</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>The founder has no successor</source>
        <translation>創設者に後継者がいません</translation>
    </message>
    <message>
        <source>%1 is the founder&apos;s successor</source>
        <translation>%1 が創設者の後継者です</translation>
    </message>
    <message>
        <source>A successor can take over if the founder&apos;s key is lost or leaks. The founder names one from among the other owners, so invite a second owner first if there is none.</source>
        <translation>創設者の鍵が紛失・漏えいしたとき、後継者が引き継げます。後継者は他のオーナーから指名するため、いなければ先に 2 人目のオーナーを招待してください。</translation>
    </message>
    <message>
        <source>That owner can take the founder&apos;s place at any time, without asking you, and your key is then revoked.</source>
        <translation>そのオーナーは、あなたに断りなくいつでも創設者の立場を引き継げます。その際、あなたの鍵は失効します。</translation>
    </message>
    <message>
        <source>Take over from the founder</source>
        <translation>創設者から引き継ぐ</translation>
    </message>
    <message>
        <source>This cannot be undone. The founder&apos;s key is revoked, and every machine follows yours when it next syncs.</source>
        <translation>元には戻せません。創設者の鍵は失効し、各マシンは次の同期からあなたの鍵に従います。</translation>
    </message>
</context>
<context>
    <name>SyncStatus</name>
    <message>
        <source>Offline</source>
        <translation>オフライン</translation>
    </message>
    <message>
        <source>Sync failed</source>
        <translation>同期に失敗</translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>同期中…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>%1 unpublished</source>
        <translation>未公開 %1 件</translation>
    </message>
    <message>
        <source>Everything is published</source>
        <translation>すべて公開済み</translation>
    </message>
    <message>
        <source>Cancel this sync</source>
        <translation>この同期を中止</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>今すぐ同期</translation>
    </message>
    <message>
        <source>Show unpublished writes</source>
        <translation>未公開の書き込みを表示</translation>
    </message>
    <message>
        <source>Nothing is unpublished</source>
        <translation>未公開の変更はありません</translation>
    </message>
    <message>
        <source>Not on a server</source>
        <translation>サーバー未設定</translation>
    </message>
    <message>
        <source>Put it on a server…</source>
        <translation>サーバーに置く…</translation>
    </message>
</context>
<context>
    <name>TakenLines</name>
    <message>
        <source>Comes off the board</source>
        <translation>ボードから消えるもの</translation>
    </message>
    <message>
        <source>Stays, because other work rests on it</source>
        <translation>他の作業が依存しているため残るもの</translation>
    </message>
    <message>
        <source>Working out what it takes…</source>
        <translation>影響を調べています…</translation>
    </message>
    <message>
        <source>Goes out of sight with it</source>
        <translation>一緒に見えなくなるもの</translation>
    </message>
</context>
<context>
    <name>TextBlock</name>
    <message>
        <source>Also in this text, such as where its links lead:</source>
        <translation>この文章に含まれるその他の内容 (リンク先など):</translation>
    </message>
</context>
<context>
    <name>TicketsCard</name>
    <message>
        <source>For sandboxes elsewhere</source>
        <translation>他の場所のサンドボックス用</translation>
    </message>
    <message>
        <source>A ticket lets them join without asking you, all as one agent.</source>
        <translation>チケットがあれば、確認なしで全員が 1 つのエージェントとして参加できます。</translation>
    </message>
    <message>
        <source>New ticket…</source>
        <translation>新しいチケット…</translation>
    </message>
    <message>
        <source>%1 of %2 used</source>
        <translation>%2 回中 %1 回使用</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>%1 まで</translation>
    </message>
    <message>
        <source>admits no more</source>
        <translation>受付終了</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>失効…</translation>
    </message>
    <message>
        <source>New ticket</source>
        <translation>新しいチケット</translation>
    </message>
    <message>
        <source>Whoever has it, and can push to this project, can join under this name. It never makes a person or a gatekeeper.</source>
        <translation>これを持ち、このプロジェクトにプッシュできる者は、この名前で参加できます。人やゲートキーパーになることはありません。</translation>
    </message>
    <message>
        <source>Make the ticket</source>
        <translation>チケットを作成</translation>
    </message>
    <message>
        <source>Role and name</source>
        <translation>役割と名前</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Admits</source>
        <translation>受け入れ</translation>
    </message>
    <message>
        <source>One sandbox</source>
        <translation>サンドボックス 1 個</translation>
    </message>
    <message>
        <source>10 sandboxes</source>
        <translation>サンドボックス 10 個</translation>
    </message>
    <message>
        <source>100 sandboxes</source>
        <translation>サンドボックス 100 個</translation>
    </message>
    <message>
        <source>1,000 sandboxes</source>
        <translation>サンドボックス 1,000 個</translation>
    </message>
    <message>
        <source>for an hour</source>
        <translation>1 時間</translation>
    </message>
    <message>
        <source>for a day</source>
        <translation>1 日</translation>
    </message>
    <message>
        <source>for a week</source>
        <translation>1 週間</translation>
    </message>
    <message>
        <source>for 30 days</source>
        <translation>30 日間</translation>
    </message>
    <message>
        <source>Copy the ticket now</source>
        <translation>今すぐチケットをコピーしてください</translation>
    </message>
    <message>
        <source>It is a secret, and is not shown again. In a sandbox, set DEADDROP_TICKET to it and run “deaddrop join”.</source>
        <translation>これは秘密情報で、再表示されません。サンドボックスで DEADDROP_TICKET に設定し、「deaddrop join」を実行してください。</translation>
    </message>
    <message>
        <source>Revoke the ticket of %1</source>
        <translation>%1 のチケットを失効</translation>
    </message>
    <message>
        <source>This cannot be undone. Nothing that its sandboxes sign from now on will count, and what they published stays. It does not take away access to the Git server: do that there.</source>
        <translation>元に戻せません。今後そのサンドボックスが署名するものは無効になり、公開済みのものは残ります。Git サーバーへのアクセス権は残るので、サーバー側で取り消してください。</translation>
    </message>
    <message>
        <source>Revoke for good</source>
        <translation>完全に失効</translation>
    </message>
</context>
<context>
    <name>TimeBar</name>
    <message>
        <source>Moment in time</source>
        <translation>時点</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play it back</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Now. Drag to go back in time.</source>
        <translation>現在。ドラッグすると過去に戻れます。</translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation>%1 (読み取り専用)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Mark this moment</source>
        <translation>この時点を記録</translation>
    </message>
    <message>
        <source>Mark one moment, go to another, and compare the two</source>
        <translation>時点を記録し、別の時点に移動して比較します</translation>
    </message>
    <message>
        <source>Compare with now…</source>
        <translation>現在と比較…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比較…</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>現在に戻る</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1 から %2 まで</translation>
    </message>
    <message>
        <source>now</source>
        <translation>現在</translation>
    </message>
</context>
<context>
    <name>TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>誰が</translation>
    </message>
    <message>
        <source>What</source>
        <translation>何を</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>コミット</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>Nothing happened</source>
        <translation>何も起きていません</translation>
    </message>
    <message>
        <source>Nothing matches these filters, up to this moment.</source>
        <translation>この時点までにフィルターに合うものはありません。</translation>
    </message>
    <message>
        <source>Show one issue&apos;s history</source>
        <translation>1 つの課題の履歴を表示</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
</context>
<context>
    <name>TraceList</name>
    <message>
        <source>That text is nowhere in the project.</source>
        <translation>その文章はプロジェクト内にありません。</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Quarantine…</source>
        <translation>隔離…</translation>
    </message>
</context>
<context>
    <name>TrustBadge</name>
    <message>
        <source>Not approved</source>
        <translation>未承認</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>承認済み</translation>
    </message>
    <message>
        <source>A person approved this.</source>
        <translation>人が承認しました。</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>署名なし</translation>
    </message>
    <message>
        <source>No member has signed this, so anyone may have written it.</source>
        <translation>どのメンバーも署名していないため、誰が書いたか分かりません。</translation>
    </message>
    <message>
        <source>An agent signed this. The gatekeeper cannot see it.</source>
        <translation>エージェントが署名しています。ゲートキーパーには見えません。</translation>
    </message>
    <message>
        <source>Not adopted</source>
        <translation>未採用</translation>
    </message>
    <message>
        <source>A person imported this. The gatekeeper cannot see it until it is adopted.</source>
        <translation>人がインポートしたものです。採用されるまで、ゲートキーパーには見えません。</translation>
    </message>
</context>
<context>
    <name>UndoAgentDialog</name>
    <message>
        <source>Undo what %1 did</source>
        <translation>%1 の変更を取り消す</translation>
    </message>
    <message>
        <source>Its changes come off the board on every machine, and you can put them back from the inbox&apos;s history. Commits that it pushed stay in their repositories.</source>
        <translation>変更はすべてのマシンでボードから外れ、受信箱の履歴から元に戻せます。プッシュ済みのコミットはリポジトリに残ります。</translation>
    </message>
    <message>
        <source>Undo these changes</source>
        <translation>これらの変更を取り消す</translation>
    </message>
    <message>
        <source>Since it took its last order</source>
        <translation>最後の指示を引き受けてから</translation>
    </message>
    <message>
        <source>In the last 15 minutes</source>
        <translation>過去 15 分間</translation>
    </message>
    <message>
        <source>In the last hour</source>
        <translation>過去 1 時間</translation>
    </message>
    <message>
        <source>In the last day</source>
        <translation>過去 1 日</translation>
    </message>
    <message>
        <source>In the last week</source>
        <translation>過去 1 週間</translation>
    </message>
    <message>
        <source>Ever</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>期間</translation>
    </message>
</context>
<context>
    <name>UndoButton</name>
    <message>
        <source>Undo (%1)</source>
        <translation>元に戻す (%1)</translation>
    </message>
</context>
<context>
    <name>UnlockDialog</name>
    <message>
        <source>Unlock your key</source>
        <translation>鍵のロックを解除</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>パスフレーズ</translation>
    </message>
    <message>
        <source>Unlock your key for %1</source>
        <translation>%1 の鍵のロックを解除</translation>
    </message>
    <message>
        <source>It stays unlocked until you quit.</source>
        <translation>終了するまでロックは解除されたままです。</translation>
    </message>
</context>
<context>
    <name>UnpublishedDialog</name>
    <message>
        <source>Unpublished writes</source>
        <translation>未公開の書き込み</translation>
    </message>
    <message>
        <source>No write is waiting to be published.</source>
        <translation>公開待ちの書き込みはありません。</translation>
    </message>
    <message>
        <source>These have not left this machine. If the server refuses one, it holds back the rest until you discard or reword it.</source>
        <translation>これらはまだこのマシンから出ていません。サーバーが一つでも拒否すると、それを破棄するか書き直すまで残りも公開されません。</translation>
    </message>
    <message>
        <source>Secret?</source>
        <translation>シークレット?</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作成者 %1</translation>
    </message>
    <message>
        <source>Reword…</source>
        <translation>書き直す…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>破棄…</translation>
    </message>
    <message>
        <source>Reword this write</source>
        <translation>この書き込みを書き直す</translation>
    </message>
    <message>
        <source>The old text is erased, and is never published.</source>
        <translation>元のテキストは消去され、公開されることはありません。</translation>
    </message>
    <message>
        <source>Reword</source>
        <translation>書き直す</translation>
    </message>
    <message>
        <source>The new text</source>
        <translation>新しいテキスト</translation>
    </message>
    <message>
        <source>Discard this write</source>
        <translation>この書き込みを破棄</translation>
    </message>
    <message>
        <source>It is erased for good, with your later unpublished changes to anything that it created.</source>
        <translation>この書き込みと、それが作成したものに対するあなたの未公開の変更は、完全に消去されます。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
</context>
<context>
    <name>UsageLine</name>
    <message>
        <source>This is its runner&apos;s word. Nothing has checked it.</source>
        <translation>ランナーの申告であり、検証されていません。</translation>
    </message>
</context>
<context>
    <name>ValuePicker</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>VerbBar</name>
    <message>
        <source>Answer with this, as your own words</source>
        <translation>自分の言葉としてこれで回答</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
</context>
<context>
    <name>Verbs</name>
    <message>
        <source>Give it to another agent</source>
        <translation>別のエージェントに渡す</translation>
    </message>
    <message>
        <source>Takes the order from this agent, so that the next free one starts on it.</source>
        <translation>このエージェントから指示を引き取り、次に空いたエージェントが着手します。</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <translation>待ち続ける</translation>
    </message>
    <message>
        <source>Asks again if it stays silent.</source>
        <translation>応答がないままなら、再度お知らせします。</translation>
    </message>
    <message>
        <source>Stop the plan</source>
        <translation>計画を停止</translation>
    </message>
    <message>
        <source>Its orders stay on the board, and each result will need you.</source>
        <translation>指示はボードに残り、結果ごとにあなたの判断が必要になります。</translation>
    </message>
    <message>
        <source>Show the agents</source>
        <translation>エージェントを表示</translation>
    </message>
    <message>
        <source>Let in…</source>
        <translation>参加を許可…</translation>
    </message>
    <message>
        <source>Choose its name and its role.</source>
        <translation>名前と役割を選びます。</translation>
    </message>
    <message>
        <source>Decline…</source>
        <translation>断る…</translation>
    </message>
    <message>
        <source>Keep the board&apos;s</source>
        <translation>ボード側を残す</translation>
    </message>
    <message>
        <source>Keep the gatekeeper&apos;s</source>
        <translation>ゲートキーパー側を残す</translation>
    </message>
    <message>
        <source>Take the change</source>
        <translation>変更を採用</translation>
    </message>
    <message>
        <source>The order changes, for the agents and the gatekeeper.</source>
        <translation>エージェントとゲートキーパーの双方で、指示が変わります。</translation>
    </message>
    <message>
        <source>Restore the order…</source>
        <translation>指示を元に戻す…</translation>
    </message>
    <message>
        <source>The change comes off the board.</source>
        <translation>変更はボードから外れます。</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>%1 件を承認</translation>
    </message>
    <message>
        <source>Reject %1…</source>
        <translation>%1 件を却下…</translation>
    </message>
    <message>
        <source>List them one by one</source>
        <translation>1 件ずつ表示</translation>
    </message>
    <message>
        <source>%1 anyway…</source>
        <extracomment>%1 is the title of a button, such as Approve. The person goes against the auditors.</extracomment>
        <translation>それでも%1…</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>却下…</translation>
    </message>
    <message>
        <source>It does not pass, and comes off the board.</source>
        <translation>通過せず、ボードから外れます。</translation>
    </message>
    <message>
        <source>Reword…</source>
        <translation>書き直す…</translation>
    </message>
    <message>
        <source>Ask about it…</source>
        <translation>質問する…</translation>
    </message>
    <message>
        <source>Approve</source>
        <extracomment>Let a text through the gate. Use another word than for Accept, which is for finished work.</extracomment>
        <translation>承認</translation>
    </message>
    <message>
        <source>The agents get it.</source>
        <translation>エージェントに渡ります。</translation>
    </message>
    <message>
        <source>The gatekeeper gets it.</source>
        <translation>ゲートキーパーに渡ります。</translation>
    </message>
    <message>
        <source>Approve and let it run…</source>
        <extracomment>The agents then work through the whole plan, with no approval between its orders.</extracomment>
        <translation>承認して自動で進める…</translation>
    </message>
    <message>
        <source>The agents work through it, and you are asked once, at the end.</source>
        <translation>エージェントが順に進め、確認は最後の 1 回だけです。</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>回答…</translation>
    </message>
    <message>
        <source>Answer in words…</source>
        <translation>文章で回答…</translation>
    </message>
    <message>
        <source>Your answer wakes the agent.</source>
        <translation>回答するとエージェントが再開します。</translation>
    </message>
    <message>
        <source>Let the gatekeeper answer</source>
        <translation>ゲートキーパーに回答させる</translation>
    </message>
    <message>
        <source>Tell the gatekeeper, and leave it open</source>
        <translation>ゲートキーパーに伝え、オープンのままにする</translation>
    </message>
    <message>
        <source>Request changes…</source>
        <translation>修正を依頼…</translation>
    </message>
    <message>
        <source>Send it back…</source>
        <translation>差し戻す…</translation>
    </message>
    <message>
        <source>The order returns to its agent, with your words.</source>
        <translation>あなたの言葉を添えて、指示が担当エージェントに戻ります。</translation>
    </message>
    <message>
        <source>The order is closed, and what waited for it can start.</source>
        <translation>指示はクローズされ、それを待っていた作業が始められます。</translation>
    </message>
    <message>
        <source>Close it undone</source>
        <extracomment>Close the order although its work was not done. It has nothing to do with Undo.</extracomment>
        <translation>未完了のままクローズ</translation>
    </message>
    <message>
        <source>Accept</source>
        <extracomment>Agree that finished work is good. Use another word than for Approve, which lets a text through.</extracomment>
        <translation>受け入れる</translation>
    </message>
    <message>
        <source>The order is closed, and the gatekeeper gets the result and its note.</source>
        <translation>指示はクローズされ、結果とメモがゲートキーパーに渡ります。</translation>
    </message>
    <message numerus="yes">
        <source>Accept %n order(s)</source>
        <translation>
            <numerusform>指示 %n 件を受け入れる</numerusform>
        </translation>
    </message>
    <message>
        <source>Those that say done are closed, and the gatekeeper gets their results and notes.</source>
        <translation>完了と申告されたものがクローズされ、結果とメモがゲートキーパーに渡ります。</translation>
    </message>
    <message>
        <source>Accept only this order</source>
        <translation>この指示だけ受け入れる</translation>
    </message>
    <message>
        <source>Close this order undone</source>
        <translation>この指示を未完了のままクローズ</translation>
    </message>
    <message>
        <source>Quarantine…</source>
        <translation>隔離…</translation>
    </message>
    <message>
        <source>Takes the changes behind it off the board.</source>
        <translation>原因となった変更をボードから外します。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Stops showing it on this machine.</source>
        <translation>このマシンでは表示しなくなります。</translation>
    </message>
    <message>
        <source>Accept without passing on the note</source>
        <translation>メモを渡さずに受け入れる</translation>
    </message>
    <message>
        <source>Adopt all</source>
        <extracomment>Make imported issues orders. %1 is how many.</extracomment>
        <translation>すべて採用</translation>
    </message>
    <message>
        <source>Adopt %1</source>
        <translation>%1 件を採用</translation>
    </message>
    <message>
        <source>The gatekeeper gets them, and agents may start.</source>
        <translation>ゲートキーパーに渡り、エージェントが着手できます。</translation>
    </message>
    <message>
        <source>Adopt the %1 unfinished</source>
        <translation>未完了の %1 件を採用</translation>
    </message>
    <message>
        <source>The finished ones stay on the board, and go on waiting here.</source>
        <translation>完了したものはボードに残り、ここで待機を続けます。</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Track the work of sandboxed agents, with Git as the only channel. Nothing reaches your gatekeeper, and nothing it writes leaves, until you approve it.</source>
        <translation>Git だけを経路にして、サンドボックス内のエージェントの作業を追跡します。あなたが承認するまで、ゲートキーパーには何も届かず、何も外に出ません。</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>デモを試す</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新しいプロジェクト…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>フォルダーを開く…</translation>
    </message>
    <message>
        <source>Or paste an invitation, or a repository&apos;s URL</source>
        <translation>または招待かリポジトリの URL を貼り付け</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使った項目</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新しいプロジェクト</translation>
    </message>
    <message>
        <source>Agents reach it through a Git server. Make an empty repository there and paste its address, or leave that out to keep the project on this machine.</source>
        <translation>エージェントは Git サーバー経由で接続します。空のリポジトリを作ってアドレスを貼り付けるか、省略してこのマシンだけで使います。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>The empty repository&apos;s address (optional)</source>
        <translation>空のリポジトリのアドレス (任意)</translation>
    </message>
    <message>
        <source>Open a workflow repository</source>
        <translation>ワークフローリポジトリを開く</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>As in Git</source>
        <translation>Git と同じ</translation>
    </message>
</context>
<context>
    <name>WithdrawDialog</name>
    <message>
        <source>Withdraw this approval</source>
        <translation>この承認を取り消す</translation>
    </message>
    <message>
        <source>It leaves the gatekeeper&apos;s view and the board. Whoever has read it already still knows it.</source>
        <translation>ゲートキーパーのビューとボードから消えます。すでに読んだ相手の記憶には残ります。</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Reason (optional)</source>
        <translation>理由 (任意)</translation>
    </message>
</context>
<context>
    <name>WriteOffDialog</name>
    <message>
        <source>Write off what is missing</source>
        <translation>欠落したものを放棄</translation>
    </message>
    <message>
        <source>Write off</source>
        <translation>放棄</translation>
    </message>
    <message>
        <source>Signed after it, and approved again in your name</source>
        <translation>その後に署名され、あなたの名前で再承認されるもの</translation>
    </message>
    <message>
        <source>Nothing is missing now.</source>
        <translation>現在、欠落はありません。</translation>
    </message>
    <message>
        <source>Reason (optional)</source>
        <translation>理由 (任意)</translation>
    </message>
    <message>
        <source>Do this only if the machine that has it will never sync again. The gatekeeper&apos;s view then moves on without it, and if it turns up it stays off the board until you undo this.</source>
        <translation>それを持つマシンが二度と同期しない場合にのみ実行してください。ゲートキーパーのビューはそれなしで先へ進み、後で見つかっても、この操作を取り消すまでボードには載りません。</translation>
    </message>
</context>
<context>
    <name>dd::AgentListModel</name>
    <message>
        <source>on %1 orders</source>
        <translation>%1 件の指示を担当中</translation>
    </message>
    <message>
        <source>%1 sandboxes have joined</source>
        <translation>%1 個のサンドボックスが参加済み</translation>
    </message>
</context>
<context>
    <name>dd::AllProjects</name>
    <message>
        <source>The gatekeeper has sent drafts, and reading them needs your passphrase.</source>
        <translation>ゲートキーパーから下書きが届いています。読むにはパスフレーズが必要です。</translation>
    </message>
    <message>
        <source>An approval of yours came second, and taking it back needs your passphrase.</source>
        <translation>あなたの承認は後から届いたものでした。取り下げるにはパスフレーズが必要です。</translation>
    </message>
    <message>
        <source>It is offline, so newer things may be waiting.</source>
        <translation>オフラインのため、新しいものが待っている可能性があります。</translation>
    </message>
    <message>
        <source>Syncing fails, so newer things may be waiting.</source>
        <translation>同期に失敗しているため、新しいものが待っている可能性があります。</translation>
    </message>
    <message>
        <source>Its approvals remote has a problem, so drafts may be waiting.</source>
        <translation>承認用リモートに問題があるため、下書きが待っている可能性があります。</translation>
    </message>
    <message>
        <source>It cannot be opened. %1</source>
        <translation>開けません。%1</translation>
    </message>
    <message>
        <source>It no longer syncs here. Nothing is deleted, and opening %1 brings it back.</source>
        <translation>ここでは同期しなくなりました。何も削除されておらず、%1 を開くと元に戻ります。</translation>
    </message>
    <message>
        <source>It cannot sync, so what you did there has not gone out yet.</source>
        <translation>同期できないため、そこでの操作はまだ送られていません。</translation>
    </message>
    <message>
        <source>%1 Open its folder if it has moved, or right-click it to remove it.</source>
        <translation>%1 移動した場合はそのフォルダーを開き、外す場合は右クリックしてください。</translation>
    </message>
    <message>
        <source>%1 has changes that have not gone out, and they would wait until you open it again. To remove it all the same, choose this once more.</source>
        <translation>%1 には未送信の変更があり、次に開くまで送られません。それでも外す場合は、もう一度選んでください。</translation>
    </message>
</context>
<context>
    <name>dd::AwayForm</name>
    <message>
        <source>Quiet hours must end at another hour than they begin.</source>
        <translation>通知しない時間帯の終了は、開始と別の時刻にしてください。</translation>
    </message>
    <message>
        <source>This is a test. Deaddrop will write here when something needs you.</source>
        <translation>これはテストです。対応が必要になると、Deaddrop がここに書き込みます。</translation>
    </message>
</context>
<context>
    <name>dd::AwayNotifier</name>
    <message>
        <source>%1 needs you: %2.</source>
        <translation>%1 で対応が必要です: %2。</translation>
    </message>
</context>
<context>
    <name>dd::Catalogue</name>
    <message>
        <source>Closed</source>
        <translation>クローズ済み</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
</context>
<context>
    <name>dd::CodeLine</name>
    <message>
        <source>‹%1 more characters; “deaddrop diff” prints them›</source>
        <translation>‹残り %1 文字。「deaddrop diff」で表示できます›</translation>
    </message>
    <message>
        <source>‹no newline›</source>
        <translation>‹改行なし›</translation>
    </message>
</context>
<context>
    <name>dd::CodeReview</name>
    <message>
        <source>Your comment is on the issue.</source>
        <translation>課題にコメントしました。</translation>
    </message>
</context>
<context>
    <name>dd::Commands</name>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>今すぐ同期</translation>
    </message>
    <message>
        <source>Import issues…</source>
        <translation>課題をインポート…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>New board…</source>
        <translation>新しいボード…</translation>
    </message>
    <message>
        <source>New lane…</source>
        <translation>新しいレーン…</translation>
    </message>
    <message>
        <source>New goal…</source>
        <translation>新しい目標…</translation>
    </message>
    <message>
        <source>Link a repository…</source>
        <translation>リポジトリをリンク…</translation>
    </message>
    <message>
        <source>Add a gatekeeper…</source>
        <translation>ゲートキーパーを追加…</translation>
    </message>
    <message>
        <source>Invite someone…</source>
        <translation>招待…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Open another project…</source>
        <translation>別のプロジェクトを開く…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>New issue…</source>
        <translation>新しい課題…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Rename the open issue</source>
        <translation>開いている課題の名前を変更</translation>
    </message>
    <message>
        <source>Edit its description</source>
        <translation>説明を編集</translation>
    </message>
    <message>
        <source>Comment on it</source>
        <translation>コメントする</translation>
    </message>
    <message>
        <source>Move it to a lane…</source>
        <translation>レーンへ移動…</translation>
    </message>
    <message>
        <source>Assign it…</source>
        <translation>割り当てる…</translation>
    </message>
    <message>
        <source>Tag it…</source>
        <translation>タグを付ける…</translation>
    </message>
    <message>
        <source>Put it in a goal…</source>
        <translation>目標に入れる…</translation>
    </message>
    <message>
        <source>Link it…</source>
        <translation>リンクする…</translation>
    </message>
    <message>
        <source>Add a sub-issue…</source>
        <translation>サブ課題を追加…</translation>
    </message>
    <message>
        <source>Review its code</source>
        <translation>コードをレビュー</translation>
    </message>
    <message>
        <source>Close or reopen it</source>
        <translation>クローズまたは再オープン</translation>
    </message>
    <message>
        <source>Search everything…</source>
        <translation>すべてを検索…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation>このビューを保存…</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>現在に戻る</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>ライトとダークを切り替え</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Check this machine…</source>
        <translation>このマシンを診断…</translation>
    </message>
    <message>
        <source>Unpublished writes…</source>
        <translation>未公開の書き込み…</translation>
    </message>
    <message>
        <source>Moved or copied repository…</source>
        <translation>移転またはコピーされたリポジトリ…</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>セキュリティ</translation>
    </message>
    <message>
        <source>Purge junk…</source>
        <translation>不要な行を抹消…</translation>
    </message>
    <message>
        <source>Write off what is missing…</source>
        <translation>欠落分を放棄…</translation>
    </message>
    <message>
        <source>Register a secret…</source>
        <translation>シークレットを登録…</translation>
    </message>
    <message>
        <source>Set a passphrase…</source>
        <translation>パスフレーズを設定…</translation>
    </message>
    <message>
        <source>Set its priority…</source>
        <translation>優先度を設定…</translation>
    </message>
    <message>
        <source>Set its due date…</source>
        <translation>期限を設定…</translation>
    </message>
    <message>
        <source>Estimate it…</source>
        <translation>見積もる…</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>Save a sandbox kit…</source>
        <translation>サンドボックスキットを保存…</translation>
    </message>
    <message>
        <source>Put it on a server…</source>
        <translation>サーバーに置く…</translation>
    </message>
    <message>
        <source>Start the gatekeeper on this machine…</source>
        <translation>このマシンでゲートキーパーを開始…</translation>
    </message>
    <message>
        <source>Start an agent on this machine…</source>
        <translation>このマシンでエージェントを開始…</translation>
    </message>
    <message>
        <source>Ask the gatekeeper for a plan…</source>
        <translation>ゲートキーパーに計画を依頼…</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>すべてのエージェントを一時停止</translation>
    </message>
    <message>
        <source>Stop all agents</source>
        <translation>すべてのエージェントを停止</translation>
    </message>
    <message>
        <source>Resume all agents</source>
        <translation>すべてのエージェントを再開</translation>
    </message>
    <message>
        <source>Status report…</source>
        <translation>状況報告…</translation>
    </message>
    <message>
        <source>Rename the project…</source>
        <translation>プロジェクト名を変更…</translation>
    </message>
    <message>
        <source>Rename the board…</source>
        <translation>ボード名を変更…</translation>
    </message>
    <message>
        <source>Take back what one author did</source>
        <translation>特定の作成者の変更を取り消す</translation>
    </message>
    <message>
        <source>The founder&apos;s successor</source>
        <translation>創設者の後継者</translation>
    </message>
    <message>
        <source>Approve from another machine…</source>
        <translation>別のマシンから承認…</translation>
    </message>
    <message>
        <source>Notifications when you are away…</source>
        <translation>不在時の通知…</translation>
    </message>
</context>
<context>
    <name>dd::Format</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>たった今</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>%1 分前</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>%1 時間前</translation>
    </message>
    <message>
        <source>%1 d ago</source>
        <translation>%1 日前</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 日</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Urgent</source>
        <translation>緊急</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始済み</translation>
    </message>
    <message>
        <source>Says done</source>
        <translation>完了と申告</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>行き詰まり</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>辞退</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロックする</translation>
    </message>
    <message>
        <source>No longer blocks</source>
        <translation>ブロックを解除</translation>
    </message>
    <message>
        <source>Parent of</source>
        <translation>親である</translation>
    </message>
    <message>
        <source>No longer the parent of</source>
        <translation>親子関係を解除</translation>
    </message>
    <message>
        <source>Relates to</source>
        <translation>関連する</translation>
    </message>
    <message>
        <source>No longer relates to</source>
        <translation>関連を解除</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重複する</translation>
    </message>
    <message>
        <source>No longer duplicates</source>
        <translation>重複を解除</translation>
    </message>
    <message>
        <source>Found in</source>
        <translation>発見元</translation>
    </message>
    <message>
        <source>Not found in</source>
        <translation>発見元を解除</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>置き換え対象</translation>
    </message>
    <message>
        <source>No longer replaces</source>
        <translation>置き換えを解除</translation>
    </message>
</context>
<context>
    <name>dd::GraphActions</name>
    <message>
        <source>The past cannot be changed.</source>
        <translation>過去は変更できません。</translation>
    </message>
    <message>
        <source>Links join issues and notes.</source>
        <translation>リンクできるのは課題とノートです。</translation>
    </message>
</context>
<context>
    <name>dd::GraphModel</name>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
</context>
<context>
    <name>dd::Importer</name>
    <message numerus="yes">
        <source>Imported %n issue(s).</source>
        <translation>
            <numerusform>%n 件の課題をインポートしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n new issue(s) (%2).</source>
        <extracomment>%1 is where the file is from, such as Jira, and %2 is like &quot;3 open, 2 finished&quot;.</extracomment>
        <translation>
            <numerusform>%1: 新しい課題 %n 件 (%2)。</numerusform>
        </translation>
    </message>
    <message>
        <source>Comments: %1. Links: %2.</source>
        <translation>コメント: %1。リンク: %2。</translation>
    </message>
    <message>
        <source>%1: no new issues.</source>
        <translation>%1: 新しい課題はありません。</translation>
    </message>
    <message>
        <source>Left out, or here already: %1.</source>
        <translation>除外、または既存: %1 件。</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>What a column of an imported file holds.</extracomment>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>ステータス</translation>
    </message>
    <message>
        <source>Closed, or when</source>
        <translation>クローズ済みか、その日時</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>One tag</source>
        <translation>1 つのタグ</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Assignees</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作成者</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>作成日時</translation>
    </message>
    <message>
        <source>Due date</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>見積もり</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック先</translation>
    </message>
    <message>
        <source>Blocked by</source>
        <translation>ブロック元</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>関連</translation>
    </message>
    <message>
        <source>Duplicate of</source>
        <translation>重複元</translation>
    </message>
    <message>
        <source>In the description</source>
        <translation>説明に追記</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>保存しない</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>リンク</translation>
    </message>
    <message numerus="yes">
        <source>The scanner marks text in %n issue(s). You see it before you adopt them.</source>
        <translation>
            <numerusform>スキャナーが %n 件の課題のテキストに印を付けました。採用の前に表示されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>インポートしています…</translation>
    </message>
    <message numerus="yes">
        <source>Updated %n issue(s).</source>
        <translation>
            <numerusform>%n 件の課題を更新しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dd::InboxActions</name>
    <message>
        <source>Your answer to %1</source>
        <translation>%1 への回答</translation>
    </message>
    <message>
        <source>It wakes the agent. The gatekeeper can read it too.</source>
        <translation>エージェントが再開します。ゲートキーパーも読めます。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>What should change</source>
        <translation>修正してほしい点</translation>
    </message>
    <message>
        <source>The order returns to its agent, with this and your comments on lines.</source>
        <translation>この内容と行へのコメントを添えて、指示が担当エージェントに戻ります。</translation>
    </message>
    <message>
        <source>The order returns to its agent. To comment on code, click a line of the diff.</source>
        <translation>指示が担当エージェントに戻ります。コードにコメントするには、差分の行をクリックしてください。</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>差し戻す</translation>
    </message>
    <message>
        <source>Your question to %1</source>
        <translation>%1 への質問</translation>
    </message>
    <message>
        <source>It is a comment on the issue, which the gatekeeper can read too. The relay keeps waiting.</source>
        <translation>課題へのコメントとなり、ゲートキーパーも読めます。中継は待機を続けます。</translation>
    </message>
    <message>
        <source>Send the question</source>
        <translation>質問を送信</translation>
    </message>
    <message>
        <source>Why you are overriding the auditors</source>
        <translation>監査役の判定を覆す理由</translation>
    </message>
    <message>
        <source>Your reason is signed, and kept in the history of decisions.</source>
        <translation>理由は署名され、判断の履歴に残ります。</translation>
    </message>
    <message>
        <source>Override</source>
        <extracomment>A button: approve although the auditors have not passed it.</extracomment>
        <translation>押し切る</translation>
    </message>
    <message>
        <source>Your question is on the issue.</source>
        <translation>課題に質問を投稿しました。</translation>
    </message>
    <message>
        <source>See my comments on the code.</source>
        <translation>コードへのコメントを見てください。</translation>
    </message>
    <message>
        <source>It is back in the inbox.</source>
        <translation>受信箱に戻しました。</translation>
    </message>
    <message>
        <source>Snoozed until %1, or until it changes.</source>
        <translation>%1 まで、または変更があるまでスヌーズします。</translation>
    </message>
    <message numerus="yes">
        <source>%n relay(s)</source>
        <translation>
            <numerusform>中継 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>This is flagged, so no key lets it through. Use its button.</source>
        <translation>フラグが付いているため、キー操作では通せません。ボタンを使ってください。</translation>
    </message>
    <message>
        <source>This also takes the order from %1, and the next free agent starts on it. To leave it there, cancel and reword this instead.</source>
        <translation>%1 からこの指示も取り上げられ、次に空いたエージェントが着手します。そのままにするには、キャンセルして書き直してください。</translation>
    </message>
    <message>
        <source>There is nothing to approve here. Choose one of the buttons.</source>
        <translation>ここに承認するものはありません。いずれかのボタンを選んでください。</translation>
    </message>
    <message>
        <source>Nothing is decided yet. Read this first, and then try again.</source>
        <translation>まだ何も決定されていません。先にこちらを読んでから、もう一度お試しください。</translation>
    </message>
</context>
<context>
    <name>dd::InboxList</name>
    <message>
        <source>One decision is signed in one project. Decide or clear the selection in %1 first.</source>
        <translation>1 つの決定は 1 つのプロジェクトで署名されます。先に %1 の選択を決定するか解除してください。</translation>
    </message>
    <message>
        <source>One decision is signed in one project, so only those of %1 are selected.</source>
        <translation>1 つの決定は 1 つのプロジェクトで署名されるため、%1 のものだけを選択しました。</translation>
    </message>
</context>
<context>
    <name>dd::InstalledPrograms</name>
    <message>
        <source>Install %1 from your system&apos;s packages.</source>
        <translation>システムのパッケージから %1 をインストールしてください。</translation>
    </message>
    <message>
        <source>Run “npm install --global %1”.</source>
        <translation>「npm install --global %1」を実行してください。</translation>
    </message>
</context>
<context>
    <name>dd::IssueMenu</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Review its code</source>
        <translation>コードをレビュー</translation>
    </message>
    <message>
        <source>Copy its ref and title</source>
        <translation>参照コードとタイトルをコピー</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移動先</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Assign to</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message numerus="yes">
        <source>Close %n issue(s)</source>
        <translation>
            <numerusform>課題 %n 件をクローズ</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a sub-issue…</source>
        <translation>サブ課題を追加…</translation>
    </message>
    <message>
        <source>Take it out of its parent</source>
        <translation>親課題から外す</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>再オープン</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Close the issue</source>
        <translation>課題をクローズ</translation>
    </message>
</context>
<context>
    <name>dd::MirrorPool</name>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
</context>
<context>
    <name>dd::Navigation</name>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>受信箱</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>List</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Repositories</source>
        <translation>リポジトリ</translation>
    </message>
    <message>
        <source>People</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>セキュリティ</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>Who sees what</source>
        <translation>誰に何が見えるか</translation>
    </message>
</context>
<context>
    <name>dd::Options</name>
    <message>
        <source>New: %1</source>
        <translation>新規: %1</translation>
    </message>
</context>
<context>
    <name>dd::OrderEditor</name>
    <message>
        <source>From %1, on %2:</source>
        <translation>%1 から (%2 について):</translation>
    </message>
</context>
<context>
    <name>dd::PersonalKey</name>
    <message>
        <source>The backup is saved.</source>
        <translation>バックアップを保存しました。</translation>
    </message>
</context>
<context>
    <name>dd::PlanRequestForm</name>
    <message>
        <source>This project has no gatekeeper yet.</source>
        <translation>このプロジェクトにはまだゲートキーパーがいません。</translation>
    </message>
    <message>
        <source>Start one first.</source>
        <translation>先に開始してください。</translation>
    </message>
    <message>
        <source>Asked. The gatekeeper&apos;s plan will come to your inbox.</source>
        <translation>依頼しました。ゲートキーパーの計画は受信箱に届きます。</translation>
    </message>
</context>
<context>
    <name>dd::Project</name>
    <message>
        <source>There is nothing to undo.</source>
        <translation>元に戻すものはありません。</translation>
    </message>
    <message>
        <source>Your last step was a decision, so nothing was undone. The inbox&apos;s history has it.</source>
        <translation>直前の操作は判断だったため、何も元に戻していません。受信箱の履歴で確認できます。</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>元に戻しました: %1</translation>
    </message>
</context>
<context>
    <name>dd::ProjectNotices</name>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>This repository points to %1.</source>
        <translation>このリポジトリは %1 を指しています。</translation>
    </message>
    <message>
        <source>This project is tied to %1, but this repository points to %2.</source>
        <translation>このプロジェクトは %1 に結び付いていますが、このリポジトリは %2 を指しています。</translation>
    </message>
    <message>
        <source>The server refused this machine&apos;s last push, so nothing is being published.</source>
        <translation>サーバーがこのマシンの直近のプッシュを拒否したため、何も公開されていません。</translation>
    </message>
    <message>
        <source>The gatekeeper has sent drafts, and reading them needs your passphrase.</source>
        <translation>ゲートキーパーから下書きが届いています。読むにはパスフレーズが必要です。</translation>
    </message>
    <message>
        <source>Unlock…</source>
        <translation>ロック解除…</translation>
    </message>
</context>
<context>
    <name>dd::ReadingPane</name>
    <message>
        <source>Read on</source>
        <extracomment>A button that scrolls to the part of a page that has not been shown yet.</extracomment>
        <translation>続きを読む</translation>
    </message>
    <message>
        <source>Back to the overview</source>
        <translation>概要に戻る</translation>
    </message>
    <message>
        <source>Next order</source>
        <translation>次の指示</translation>
    </message>
    <message>
        <source>It has changed. Show me</source>
        <translation>変更されました。表示する</translation>
    </message>
</context>
<context>
    <name>dd::Rewording</name>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
</context>
<context>
    <name>dd::Roles</name>
    <message>
        <source>Agent</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>Auditor</source>
        <translation>監査役</translation>
    </message>
    <message>
        <source>Gatekeeper</source>
        <translation>ゲートキーパー</translation>
    </message>
    <message>
        <source>Approver</source>
        <translation>承認者</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>オーナー</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>失効</translation>
    </message>
    <message>
        <source>Reads everything and writes to the board. Nothing it writes reaches the gatekeeper without approval.</source>
        <translation>すべてを読み、ボードに書き込みます。承認なしにゲートキーパーへ届くことはありません。</translation>
    </message>
    <message>
        <source>Reads everything, and signs verdicts on relays for you to weigh.</source>
        <translation>すべてを読み、判断材料として中継への判定に署名します。</translation>
    </message>
    <message>
        <source>For people only. Decides relays, and all that this key writes reaches the gatekeeper at once.</source>
        <translation>人専用です。中継を判断し、この鍵の書き込みはすぐゲートキーパーに届きます。</translation>
    </message>
    <message>
        <source>Not a member</source>
        <translation>メンバーではありません</translation>
    </message>
    <message>
        <source>Reads only what a person has approved. What it writes waits on its machine until a person approves it.</source>
        <translation>人が承認したものだけを読みます。書いた内容は、人が承認するまでそのマシンで待機します。</translation>
    </message>
    <message>
        <source>For people only. As an approver, and also lets members in and sets the policy.</source>
        <translation>人専用です。承認者の権限に加え、メンバーの参加許可と規則の設定ができます。</translation>
    </message>
</context>
<context>
    <name>dd::RunnerForm</name>
    <message>
        <source>%1 (not installed)</source>
        <translation>%1 (未インストール)</translation>
    </message>
    <message>
        <source>Leave empty to use the one saved for %1</source>
        <translation>空欄なら %1 用に保存したものを使います</translation>
    </message>
    <message>
        <source>Leave empty to use the client&apos;s own login</source>
        <translation>空欄ならクライアント自身のログインを使います</translation>
    </message>
    <message>
        <source>An API key of the model&apos;s provider</source>
        <translation>モデル提供元の API キー</translation>
    </message>
    <message>
        <source>It runs on this machine with Deaddrop&apos;s tools and no others. It is started whenever you have approved something for it, and what it writes waits for you.</source>
        <translation>このマシン上で Deaddrop のツールだけを使って動作します。あなたが何かを承認するたびに開始され、書いたものはあなたの承認を待ちます。</translation>
    </message>
    <message>
        <source>It runs in sandbox-runtime, with your home folder and Deaddrop&apos;s keys hidden.</source>
        <translation>sandbox-runtime 内で動作し、ホームフォルダーと Deaddrop の鍵は隠されます。</translation>
    </message>
    <message>
        <source>This project is in a folder, which a sandbox cannot reach.</source>
        <translation>このプロジェクトはフォルダー内にあり、サンドボックスからは接続できません。</translation>
    </message>
    <message>
        <source>For this project and its code</source>
        <translation>このプロジェクトとそのコード用</translation>
    </message>
    <message>
        <source>The key and the token are saved on this machine, unencrypted.</source>
        <translation>キーとトークンは暗号化されずにこのマシンに保存されます。</translation>
    </message>
    <message>
        <source>%1 is set up on this machine already.</source>
        <translation>%1 はこのマシンに設定済みです。</translation>
    </message>
    <message>
        <source>Choose another name, or open its settings.</source>
        <translation>別の名前を選ぶか、その設定を開いてください。</translation>
    </message>
    <message>
        <source>These programs are not installed: %1.</source>
        <translation>次のプログラムがインストールされていません: %1。</translation>
    </message>
</context>
<context>
    <name>dd::SandboxForm</name>
    <message>
        <source>Another, set up by hand</source>
        <translation>その他 (手動で設定)</translation>
    </message>
    <message>
        <source>Saved in %1. Its file “ticket” is a secret.</source>
        <translation>%1 に保存しました。ファイル「ticket」は秘密情報です。</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
</context>
<context>
    <name>dd::ServerForm</name>
    <message>
        <source>The project is now on %1.</source>
        <translation>プロジェクトは %1 に置かれました。</translation>
    </message>
</context>
<context>
    <name>dd::ShownIssue</name>
    <message>
        <source>This issue did not exist then.</source>
        <translation>その時点ではこの課題は存在しません。</translation>
    </message>
    <message>
        <source>The gatekeeper cannot see this issue, nor what you write on it, until it is approved.</source>
        <translation>承認されるまで、この課題もあなたの書き込みもゲートキーパーには見えません。</translation>
    </message>
    <message>
        <source>title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>assignees</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>The gatekeeper sees this differently: %1.</source>
        <translation>ゲートキーパーには違って見えています: %1。</translation>
    </message>
    <message>
        <source>This shows a change that is only proposed. Agents get the order as it was given.</source>
        <translation>これは提案段階の変更です。エージェントには出されたままの指示が渡ります。</translation>
    </message>
</context>
<context>
    <name>dd::TraceModel</name>
    <message>
        <source>Taken off the board by %1, %2.</source>
        <translation>%1 がボードから除外しました (%2)。</translation>
    </message>
    <message>
        <source>Sent out to every reader of the repository by %1, %2.</source>
        <translation>%1 がリポジトリの全読者に公開しました (%2)。</translation>
    </message>
    <message>
        <source>Passed to the gatekeeper by %1, %2.</source>
        <translation>%1 がゲートキーパーに渡しました (%2)。</translation>
    </message>
    <message>
        <source>It has not left this machine in this form.</source>
        <translation>この形ではこのマシンから出ていません。</translation>
    </message>
    <message>
        <source>Never passed to the gatekeeper.</source>
        <translation>ゲートキーパーには渡っていません。</translation>
    </message>
</context>
<context>
    <name>dd::Tray</name>
    <message>
        <source>Open the inbox</source>
        <translation>受信箱を開く</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Deaddrop</source>
        <translation>Deaddrop</translation>
    </message>
    <message>
        <source>1 thing needs you.</source>
        <translation>対応が必要なものが 1 件あります。</translation>
    </message>
    <message>
        <source>%1 things need you.</source>
        <translation>対応が必要なものが %1 件あります。</translation>
    </message>
    <message>
        <source>Deaddrop keeps syncing here. Quit it from this icon&apos;s menu.</source>
        <translation>Deaddrop はここで同期を続けます。終了はこのアイコンのメニューから行います。</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>すべてのエージェントを一時停止</translation>
    </message>
    <message>
        <source>Stop all agents</source>
        <translation>すべてのエージェントを停止</translation>
    </message>
    <message>
        <source>Resume all agents</source>
        <translation>すべてのエージェントを再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Undo what it did since…</source>
        <translation>ある時点以降の変更を取り消す…</translation>
    </message>
    <message>
        <source>In %1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>There is a new alarm.</source>
        <translation>新しい警報があります。</translation>
    </message>
</context>
</TS>
