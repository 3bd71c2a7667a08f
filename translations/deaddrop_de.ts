<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>ActivityBadge</name>
    <message>
        <source>Working</source>
        <translation>Arbeitet</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>Wartet auf Sie</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Verwaist</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Asked the gatekeeper</source>
        <translation>Hat den Gatekeeper gefragt</translation>
    </message>
</context>
<context>
    <name>AgentRow</name>
    <message>
        <source>has not connected yet</source>
        <translation>hat sich noch nicht verbunden</translation>
    </message>
    <message>
        <source>seen %1</source>
        <translation>gesehen %1</translation>
    </message>
    <message>
        <source>Let another agent take it. The holder is told.</source>
        <translation>Ein anderer Agent darf es übernehmen. Der Inhaber wird informiert.</translation>
    </message>
    <message>
        <source>Undo what it did since…</source>
        <translation>Änderungen rückgängig machen seit…</translation>
    </message>
    <message>
        <source>Pause: finish this order, and take no more</source>
        <translation>Pausieren: diesen Auftrag beenden und keinen weiteren annehmen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>A button: take an order away from the agent that holds it.</extracomment>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Stop: end its work now, and take back its order</source>
        <translation>Stopp: die Arbeit sofort beenden und den Auftrag zurücknehmen</translation>
    </message>
</context>
<context>
    <name>AgentsCard</name>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>Alle fortsetzen</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>Alle pausieren</translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation>Alle stoppen</translation>
    </message>
    <message>
        <source>Ends the work of every agent and auditor now, and the gatekeeper&apos;s too.</source>
        <translation>Beendet sofort die Arbeit aller Agenten und Prüfer, auch die des Gatekeepers.</translation>
    </message>
    <message>
        <source>No agent takes orders yet.</source>
        <translation>Noch nimmt kein Agent Aufträge an.</translation>
    </message>
</context>
<context>
    <name>AgentsView</name>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>Ask for a plan…</source>
        <translation>Um einen Plan bitten…</translation>
    </message>
    <message>
        <source>Start on this machine…</source>
        <translation>Auf diesem Rechner starten…</translation>
    </message>
    <message>
        <source>In this project</source>
        <translation>In diesem Projekt</translation>
    </message>
    <message>
        <source>On this machine</source>
        <translation>Auf diesem Rechner</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>Beitrittspässe</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
</context>
<context>
    <name>AlarmRow</name>
    <message>
        <source>Quarantine…</source>
        <translation>Quarantäne…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>ApprovalsDialog</name>
    <message>
        <source>Approve from another machine</source>
        <translation>Von einem anderen Rechner genehmigen</translation>
    </message>
    <message>
        <source>The gatekeeper&apos;s drafts can come to you through a second Git repository, encrypted to each approver. Create an empty private one that the gatekeeper&apos;s host and the approvers can push to, and that no sandbox&apos;s token can reach.</source>
        <translation>Die Entwürfe des Gatekeepers können über ein zweites Git-Repository zu Ihnen kommen, für jeden Genehmiger verschlüsselt. Legen Sie ein leeres, privates an, in das der Host des Gatekeepers und die Genehmiger pushen können und das kein Token einer Sandbox erreicht.</translation>
    </message>
    <message>
        <source>This machine exchanges drafts and rejections through %1. The gatekeeper&apos;s host and each approver need that address too.</source>
        <translation>Dieser Rechner tauscht Entwürfe und Ablehnungen über %1 aus. Der Host des Gatekeepers und jeder Genehmiger brauchen diese Adresse ebenfalls.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Its address, or an invitation that has it</source>
        <translation>Seine Adresse oder eine Einladung, die sie enthält</translation>
    </message>
    <message>
        <source>For an approver, to paste into this app</source>
        <translation>Für einen Genehmiger, zum Einfügen in diese App</translation>
    </message>
    <message>
        <source>For the gatekeeper&apos;s host, to run in its clone</source>
        <translation>Für den Host des Gatekeepers, auszuführen in seinem Klon</translation>
    </message>
    <message>
        <source>Or, if that host has yet to join</source>
        <translation>Oder, wenn dieser Host noch nicht beigetreten ist</translation>
    </message>
    <message>
        <source>Nothing has been exchanged yet</source>
        <translation>Noch nichts ausgetauscht</translation>
    </message>
    <message>
        <source>Last exchange: %1</source>
        <translation>Letzter Austausch: %1</translation>
    </message>
    <message>
        <source>Change the address…</source>
        <translation>Adresse ändern…</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>Ausschalten</translation>
    </message>
</context>
<context>
    <name>AskDialog</name>
    <message>
        <source>Do you trust this server?</source>
        <translation>Vertrauen Sie diesem Server?</translation>
    </message>
    <message>
        <source>Git needs to sign in</source>
        <translation>Git muss sich anmelden</translation>
    </message>
    <message>
        <source>Trust it</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Deaddrop remembers this until you quit, and never saves it. Git&apos;s credential helper or your SSH agent does, if you have one.</source>
        <translation>Deaddrop merkt sich das bis zum Beenden und speichert es nie. Das tut Gits Credential Helper oder Ihr SSH-Agent, falls vorhanden.</translation>
    </message>
</context>
<context>
    <name>Attachments</name>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>AwayDialog</name>
    <message>
        <source>Notifications when you are away</source>
        <translation>Benachrichtigungen bei Abwesenheit</translation>
    </message>
    <message>
        <source>While Deaddrop runs, it can tell ntfy or a chat that something waits for you. It sends only the project&apos;s name and how many things of each kind. Nothing can be approved from there.</source>
        <translation>Solange Deaddrop läuft, kann es ntfy oder einem Chat melden, dass etwas auf Sie wartet. Es sendet nur den Namen des Projekts und die Anzahl je Art. Von dort lässt sich nichts genehmigen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Address (empty for none)</source>
        <translation>Adresse (leer für keine)</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>Test senden</translation>
    </message>
    <message>
        <source>Kind of service</source>
        <translation>Art des Dienstes</translation>
    </message>
    <message>
        <source>Slack-style webhook</source>
        <translation>Webhook wie bei Slack</translation>
    </message>
    <message>
        <source>Send word</source>
        <translation>Benachrichtigen</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>After a minute</source>
        <translation>Nach einer Minute</translation>
    </message>
    <message>
        <source>After 5 minutes</source>
        <translation>Nach 5 Minuten</translation>
    </message>
    <message>
        <source>After 15 minutes</source>
        <translation>Nach 15 Minuten</translation>
    </message>
    <message>
        <source>After 30 minutes</source>
        <translation>Nach 30 Minuten</translation>
    </message>
    <message>
        <source>After an hour</source>
        <translation>Nach einer Stunde</translation>
    </message>
    <message>
        <source>Quiet hours</source>
        <translation>Ruhezeit</translation>
    </message>
    <message>
        <source>Quiet from</source>
        <translation>Ruhe ab</translation>
    </message>
    <message>
        <source>Quiet until</source>
        <translation>Ruhe bis</translation>
    </message>
    <message>
        <source>The test was delivered.</source>
        <translation>Der Test wurde zugestellt.</translation>
    </message>
</context>
<context>
    <name>BoardEditor</name>
    <message>
        <source>New lane…</source>
        <translation>Neue Spalte…</translation>
    </message>
    <message>
        <source>Rename or describe…</source>
        <translation>Umbenennen oder beschreiben…</translation>
    </message>
    <message>
        <source>Delete the board…</source>
        <translation>Board löschen…</translation>
    </message>
    <message>
        <source>Counts as done</source>
        <translation>Gilt als fertig</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Delete the lane…</source>
        <translation>Spalte löschen…</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Neues Board</translation>
    </message>
    <message>
        <source>New lane</source>
        <translation>Neue Spalte</translation>
    </message>
    <message>
        <source>Edit the board</source>
        <translation>Board bearbeiten</translation>
    </message>
    <message>
        <source>Edit the lane</source>
        <translation>Spalte bearbeiten</translation>
    </message>
    <message>
        <source>It must hold no issues. This cannot be undone.</source>
        <translation>Es dürfen keine Tickets darin sein. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Backlog: agents leave it</source>
        <translation>Backlog: Agenten lassen es liegen</translation>
    </message>
    <message>
        <source>New board…</source>
        <translation>Neues Board…</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Lanes and the board</source>
        <translation>Spalten und Board</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Nothing is closed yet</source>
        <translation>Noch nichts geschlossen</translation>
    </message>
    <message>
        <source>No issues yet</source>
        <translation>Noch keine Tickets</translation>
    </message>
    <message>
        <source>Closed issues are kept here.</source>
        <translation>Geschlossene Tickets stehen hier.</translation>
    </message>
    <message>
        <source>File the first one yourself, or let your gatekeeper draft it.</source>
        <translation>Legen Sie das erste selbst an, oder lassen Sie es Ihren Gatekeeper entwerfen.</translation>
    </message>
    <message>
        <source>New issue</source>
        <translation>Neues Ticket</translation>
    </message>
    <message>
        <source>Import issues…</source>
        <translation>Tickets importieren…</translation>
    </message>
</context>
<context>
    <name>BulkBar</name>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>Auswahl aufheben</translation>
    </message>
</context>
<context>
    <name>CardDragger</name>
    <message numerus="yes">
        <source>%n issue(s)</source>
        <translation>
            <numerusform>%n Ticket</numerusform>
            <numerusform>%n Tickets</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangeList</name>
    <message>
        <source>Finished</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>Wieder geöffnet</translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verschoben</translation>
    </message>
    <message>
        <source>Commented on</source>
        <translation>Kommentiert</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nichts hat sich geändert.</translation>
    </message>
</context>
<context>
    <name>Chip</name>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>ClaimBadge</name>
    <message>
        <source>Stale</source>
        <translation>Verwaist</translation>
    </message>
    <message>
        <source>Claimed offline</source>
        <translation>Offline übernommen</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>Its holder has been silent for longer than the lease, so another agent may take it.</source>
        <translation>Der Bearbeiter schweigt länger als die Frist, daher darf ein anderer Agent übernehmen.</translation>
    </message>
</context>
<context>
    <name>CodeOutline</name>
    <message>
        <source>All commits</source>
        <translation>Alle Commits</translation>
    </message>
    <message>
        <source>Files: %1 of %2 reviewed</source>
        <translation>Dateien: %1 von %2 geprüft</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>Ticket</translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation>Zurück (Esc)</translation>
    </message>
    <message>
        <source>Whole goal</source>
        <translation>Ganzes Ziel</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Reading the changes…</source>
        <translation>Änderungen werden gelesen…</translation>
    </message>
    <message>
        <source>No files changed</source>
        <translation>Keine Dateien geändert</translation>
    </message>
    <message>
        <source>No commits yet</source>
        <translation>Noch keine Commits</translation>
    </message>
    <message>
        <source>A commit shows here when its subject starts with the issue&apos;s ref, or it has a line “Epiq-Ref: REF”, in this repository or a linked one.</source>
        <translation>Ein Commit erscheint hier, wenn sein Betreff mit dem Kürzel des Tickets beginnt oder er eine Zeile „Epiq-Ref: REF“ hat, in diesem oder einem verknüpften Repository.</translation>
    </message>
    <message>
        <source>Fetch now</source>
        <translation>Jetzt abrufen</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Type a command, a project, or an issue&apos;s words or ref</source>
        <translation>Befehl, Projekt oder Wörter oder Kürzel eines Tickets eingeben</translation>
    </message>
</context>
<context>
    <name>CommentComposer</name>
    <message>
        <source>Write a comment, or paste an image…</source>
        <translation>Kommentar schreiben oder Bild einfügen…</translation>
    </message>
    <message>
        <source>Agents and the gatekeeper can read this.</source>
        <translation>Agenten und Gatekeeper können dies lesen.</translation>
    </message>
    <message>
        <source>Attach an image…</source>
        <translation>Bild anhängen…</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
</context>
<context>
    <name>CommentItem</name>
    <message>
        <source>edited %1</source>
        <translation>bearbeitet %1</translation>
    </message>
    <message>
        <source>Change this comment</source>
        <translation>Diesen Kommentar ändern</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>CommentRow</name>
    <message>
        <source>on lines that have changed since</source>
        <translation>zu Zeilen, die sich seither geändert haben</translation>
    </message>
</context>
<context>
    <name>CommitBlock</name>
    <message>
        <source>May be another issue&apos;s</source>
        <translation>Gehört vielleicht zu einem anderen Ticket</translation>
    </message>
</context>
<context>
    <name>CommitSummary</name>
    <message>
        <source>Ambiguous ref</source>
        <translation>Mehrdeutiges Kürzel</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Gemergt</translation>
    </message>
    <message>
        <source>Not merged</source>
        <translation>Nicht gemergt</translation>
    </message>
    <message>
        <source>Several issues have the ref that it names. Attach it by hand under Repositories.</source>
        <translation>Mehrere Tickets haben das genannte Kürzel. Ordnen Sie ihn unter Repositorys selbst zu.</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Auf %1</translation>
    </message>
</context>
<context>
    <name>ComparisonBlock</name>
    <message>
        <source>As given</source>
        <extracomment>Heads the order as a person gave it, beside the change that an agent proposes.</extracomment>
        <translation>Wie erteilt</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorgeschlagen</translation>
    </message>
</context>
<context>
    <name>CopyBox</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
</context>
<context>
    <name>CriterionRow</name>
    <message>
        <source>Claimed met</source>
        <extracomment>Beside a criterion: the agent says that it holds. Nothing has checked that.</extracomment>
        <translation>Laut Agent erfüllt</translation>
    </message>
    <message>
        <source>Not claimed</source>
        <translation>Nicht als erfüllt gemeldet</translation>
    </message>
</context>
<context>
    <name>CutOffPicker</name>
    <message>
        <source>Keep all that it has published</source>
        <translation>Alles Veröffentlichte behalten</translation>
    </message>
    <message>
        <source>Void the last hour too</source>
        <translation>Auch die letzte Stunde ungültig machen</translation>
    </message>
    <message>
        <source>Void the last day too</source>
        <translation>Auch den letzten Tag ungültig machen</translation>
    </message>
    <message>
        <source>Void the last week too</source>
        <translation>Auch die letzte Woche ungültig machen</translation>
    </message>
</context>
<context>
    <name>DatePicker</name>
    <message>
        <source>A date, such as %1</source>
        <translation>Ein Datum, etwa %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>Morgen</translation>
    </message>
    <message>
        <source>In a week</source>
        <translation>In einer Woche</translation>
    </message>
    <message>
        <source>In two weeks</source>
        <translation>In zwei Wochen</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Kein Datum</translation>
    </message>
</context>
<context>
    <name>DiffRow</name>
    <message numerus="yes">
        <source>Show %n unchanged line(s)</source>
        <translation>
            <numerusform>%n unveränderte Zeile zeigen</numerusform>
            <numerusform>%n unveränderte Zeilen zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>A binary file: %1</source>
        <translation>Binärdatei: %1</translation>
    </message>
    <message>
        <source>Too large to show: %1</source>
        <translation>Zu groß zum Anzeigen: %1</translation>
    </message>
    <message>
        <source>A submodule. Its commits are not fetched.</source>
        <translation>Ein Submodul. Seine Commits werden nicht abgerufen.</translation>
    </message>
    <message>
        <source>Only its mode changed: %1 → %2</source>
        <translation>Nur der Modus wurde geändert: %1 → %2</translation>
    </message>
    <message>
        <source>No lines changed.</source>
        <translation>Keine Zeilen geändert.</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Check this machine</source>
        <translation>Diesen Rechner prüfen</translation>
    </message>
    <message>
        <source>Checking Git, the remote, keys, the store and the clock…</source>
        <translation>Git, Remote, Schlüssel, Speicher und Uhr werden geprüft…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
</context>
<context>
    <name>EditableText</name>
    <message>
        <source>Rename (F2)</source>
        <translation>Umbenennen (F2)</translation>
    </message>
    <message>
        <source>Edit the description (E)</source>
        <translation>Beschreibung bearbeiten (E)</translation>
    </message>
    <message>
        <source>Someone changed this while you were editing. Saving replaces their version: “%1”</source>
        <translation>Jemand hat dies inzwischen geändert. Speichern ersetzt diese Fassung: „%1“</translation>
    </message>
    <message>
        <source>Nobody has approved this text. Whatever you save reaches the gatekeeper as your own words.</source>
        <translation>Niemand hat diesen Text genehmigt. Was Sie speichern, erreicht den Gatekeeper als Ihre eigenen Worte.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Description, in Markdown</source>
        <translation>Beschreibung, in Markdown</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>EstimatePicker</name>
    <message>
        <source>A number, in your team&apos;s unit</source>
        <translation>Eine Zahl in der Einheit Ihres Teams</translation>
    </message>
    <message>
        <source>No estimate</source>
        <translation>Keine Schätzung</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>All issues</source>
        <translation>Alle Tickets</translation>
    </message>
    <message>
        <source>The audit trail</source>
        <translation>Das Prüfprotokoll</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die Zieldatei</translation>
    </message>
</context>
<context>
    <name>ExposureView</name>
    <message>
        <source>Who was given this text?</source>
        <translation>Wer hat diesen Text erhalten?</translation>
    </message>
    <message>
        <source>Behind the gate</source>
        <translation>Hinter der Schleuse</translation>
    </message>
    <message>
        <source>The gatekeeper, on the host.</source>
        <translation>Der Gatekeeper, auf dem Host.</translation>
    </message>
    <message>
        <source>There is no gatekeeper yet. An owner adds one under People.</source>
        <translation>Es gibt noch keinen Gatekeeper. Ein Eigentümer fügt ihn unter Personen hinzu.</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>Die Schleuse</translation>
    </message>
    <message>
        <source>People, who read everything and decide what passes.</source>
        <translation>Personen, die alles lesen und entscheiden, was passieren darf.</translation>
    </message>
    <message>
        <source>Approved orders</source>
        <translation>Genehmigte Aufträge</translation>
    </message>
    <message>
        <source>Reports wait in the inbox</source>
        <translation>Berichte warten im Eingang</translation>
    </message>
    <message>
        <source>The workflow repository</source>
        <translation>Das Workflow-Repository</translation>
    </message>
    <message>
        <source>Anyone who can push can write here, and anyone who can fetch reads all of it.</source>
        <translation>Wer pushen kann, kann hier schreiben, und wer abrufen kann, liest alles.</translation>
    </message>
    <message>
        <source>Everything, with no gate</source>
        <translation>Alles, ohne Schleuse</translation>
    </message>
    <message>
        <source>Anything, with no gate</source>
        <translation>Beliebiges, ohne Schleuse</translation>
    </message>
    <message>
        <source>Sandboxes</source>
        <translation>Sandboxes</translation>
    </message>
    <message>
        <source>Agents and auditors. Each reaches every other through the repository.</source>
        <translation>Agenten und Prüfer. Jeder erreicht jeden über das Repository.</translation>
    </message>
    <message>
        <source>What %1 holds and can reach</source>
        <translation>Was %1 besitzt und erreichen kann</translation>
    </message>
    <message>
        <source>Deaddrop cannot check this. A “yes” from the participant itself or from an owner counts.</source>
        <translation>Deaddrop kann das nicht prüfen. Es zählt ein „Ja“ des Teilnehmers selbst oder eines Eigentümers.</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>Angeben</translation>
    </message>
    <message>
        <source>It can read private data, such as credentials or customers&apos; records</source>
        <translation>Kann private Daten lesen, etwa Zugangs- oder Kundendaten</translation>
    </message>
    <message>
        <source>It can send data somewhere other than the project&apos;s repositories</source>
        <translation>Kann Daten an andere Orte als die Repositorys des Projekts senden</translation>
    </message>
    <message>
        <source>Who sees what</source>
        <translation>Wer sieht was</translation>
    </message>
    <message>
        <source>Set a passphrase</source>
        <translation>Passphrase festlegen</translation>
    </message>
    <message>
        <source>There is no gate until the board is protected and this machine has joined it.</source>
        <translation>Es gibt keine Schleuse, bis das Board geschützt und dieser Rechner beigetreten ist.</translation>
    </message>
    <message>
        <source>Going by what has been declared, no agent could be talked into sending private data out without a person seeing it first.</source>
        <translation>Nach den Angaben ließe sich kein Agent dazu bringen, private Daten hinauszuschicken, ohne dass ein Mensch sie vorher sieht.</translation>
    </message>
    <message>
        <source>Its drafts wait in your inbox</source>
        <translation>Seine Entwürfe warten in Ihrem Eingang</translation>
    </message>
    <message>
        <source>What you approve, and status changes unseen</source>
        <translation>Was Sie genehmigen, und ungesehene Statusänderungen</translation>
    </message>
    <message>
        <source>Only what you approve</source>
        <translation>Nur was Sie genehmigen</translation>
    </message>
</context>
<context>
    <name>FileHeading</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Umbenannt</translation>
    </message>
    <message>
        <source>Show the lines</source>
        <translation>Zeilen zeigen</translation>
    </message>
    <message>
        <source>Hide the lines</source>
        <translation>Zeilen ausblenden</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Geprüft</translation>
    </message>
</context>
<context>
    <name>FilesBlock</name>
    <message>
        <source>Reading the changes…</source>
        <translation>Änderungen werden gelesen…</translation>
    </message>
    <message>
        <source>The changed files</source>
        <translation>Die geänderten Dateien</translation>
    </message>
    <message numerus="yes">
        <source>And %n more, below</source>
        <translation>
            <numerusform>Und %n weitere, unten</numerusform>
            <numerusform>Und %n weitere, unten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Assignee</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Forget this view</source>
        <translation>Diese Ansicht verwerfen</translation>
    </message>
    <message>
        <source>Save view</source>
        <translation>Ansicht speichern</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>Diese Ansicht speichern</translation>
    </message>
    <message>
        <source>It is kept in the sidebar, on this machine.</source>
        <translation>Sie bleibt in der Seitenleiste, auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>Überfällig</translation>
    </message>
    <message>
        <source>Change proposed</source>
        <translation>Änderung vorgeschlagen</translation>
    </message>
    <message>
        <source>Words, or tag:bug OR tag:ux</source>
        <extracomment>&quot;tag:&quot; and &quot;OR&quot; are typed as they are, so leave them in English.</extracomment>
        <translation>Wörter oder tag:bug OR tag:ux</translation>
    </message>
</context>
<context>
    <name>FilterPicker</name>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>FlowCharts</name>
    <message>
        <source>Finished</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Sent back</source>
        <translation>Zurückgeschickt</translation>
    </message>
    <message>
        <source>Median wait for approval</source>
        <translation>Mittlere Wartezeit auf Genehmigung</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Nach Tag</translation>
    </message>
    <message>
        <source>By agent</source>
        <translation>Nach Agent</translation>
    </message>
    <message>
        <source>By goal</source>
        <translation>Nach Ziel</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 Tage</translation>
    </message>
    <message>
        <source>14 days</source>
        <translation>14 Tage</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 Tage</translation>
    </message>
    <message>
        <source>90 days</source>
        <translation>90 Tage</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>Decisions for each finished task</source>
        <translation>Entscheidungen je erledigter Aufgabe</translation>
    </message>
    <message>
        <source>Median time a task waited for a person</source>
        <translation>Wartezeit einer Aufgabe auf eine Person (Median)</translation>
    </message>
    <message>
        <source>Median time from filed to done</source>
        <translation>Median von Anlage bis Abschluss</translation>
    </message>
    <message>
        <source>Issues in each stage</source>
        <translation>Tickets je Phase</translation>
    </message>
</context>
<context>
    <name>FormDialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>GoalCard</name>
    <message>
        <source>Its issues</source>
        <translation>Tickets</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 fertig</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Change this goal</source>
        <translation>Dieses Ziel ändern</translation>
    </message>
    <message>
        <source>Add an issue…</source>
        <translation>Ticket hinzufügen…</translation>
    </message>
    <message>
        <source>Delete the goal…</source>
        <translation>Ziel löschen…</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Show them all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Edit or set its date…</source>
        <translation>Bearbeiten oder Datum setzen…</translation>
    </message>
</context>
<context>
    <name>GoalsView</name>
    <message>
        <source>New goal</source>
        <translation>Neues Ziel</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Edit the goal</source>
        <translation>Ziel bearbeiten</translation>
    </message>
    <message>
        <source>No goals yet</source>
        <translation>Noch keine Ziele</translation>
    </message>
    <message>
        <source>A goal gathers issues, and shows their progress, their code and their critical path.</source>
        <translation>Ein Ziel bündelt Tickets und zeigt ihren Fortschritt, ihren Code und ihren kritischen Pfad.</translation>
    </message>
    <message>
        <source>Add an issue to “%1”</source>
        <translation>Ticket zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>Its issues stay. This cannot be undone.</source>
        <translation>Die Tickets bleiben. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Target date</source>
        <translation>Zieldatum</translation>
    </message>
</context>
<context>
    <name>GraphAnswers</name>
    <message>
        <source>Holding up the most</source>
        <translation>Hält am meisten auf</translation>
    </message>
    <message>
        <source>Nothing blocks anything.</source>
        <translation>Nichts blockiert etwas.</translation>
    </message>
    <message>
        <source>Ready to start: %1</source>
        <translation>Startbereit: %1</translation>
    </message>
    <message>
        <source>All open work is blocked or claimed.</source>
        <translation>Alle offene Arbeit ist blockiert oder übernommen.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
</context>
<context>
    <name>GraphChoice</name>
    <message>
        <source>holds up %1</source>
        <translation>hält %1 auf</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Show only its neighbourhood</source>
        <translation>Nur die Umgebung zeigen</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Aufklappen</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Zuklappen</translation>
    </message>
    <message>
        <source>Its children</source>
        <translation>Untertickets</translation>
    </message>
    <message>
        <source>Link…</source>
        <translation>Verknüpfen…</translation>
    </message>
    <message>
        <source>Remove link</source>
        <translation>Verknüpfung entfernen</translation>
    </message>
</context>
<context>
    <name>GraphFilters</name>
    <message>
        <source>Around “%1”</source>
        <translation>Rund um „%1“</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Braucht Sie</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Finished work</source>
        <translation>Erledigte Arbeit</translation>
    </message>
    <message>
        <source>Unlinked issues</source>
        <translation>Unverknüpfte Tickets</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>Commits</translation>
    </message>
    <message>
        <source>Repositories</source>
        <translation>Repositorys</translation>
    </message>
    <message>
        <source>Mentions in text</source>
        <translation>Erwähnungen im Text</translation>
    </message>
</context>
<context>
    <name>GraphLegend</name>
    <message>
        <source>%1 of %2 on show</source>
        <translation>%1 von %2 sichtbar</translation>
    </message>
    <message>
        <source>Running plan: %1 of %2 done</source>
        <translation>Laufender Plan: %1 von %2 erledigt</translation>
    </message>
</context>
<context>
    <name>GraphNavigator</name>
    <message>
        <source>Zoom out (−)</source>
        <translation>Verkleinern (−)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Vergrößern (+)</translation>
    </message>
    <message>
        <source>Fit (0)</source>
        <translation>Einpassen (0)</translation>
    </message>
</context>
<context>
    <name>GraphView</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>Kritischer Pfad</translation>
    </message>
    <message>
        <source>The longest chain of unfinished work</source>
        <translation>Die längste Kette unerledigter Arbeit</translation>
    </message>
    <message>
        <source>What is ready, what holds up most, and loops</source>
        <translation>Was bereit ist, was am meisten aufhält, und Zyklen</translation>
    </message>
    <message>
        <source>Find in the graph</source>
        <translation>Im Graphen suchen</translation>
    </message>
    <message>
        <source>Nothing on show matches. Finished and unlinked work is under Show.</source>
        <translation>Nichts Sichtbares passt. Erledigtes und Unverknüpftes steht unter Zeigen.</translation>
    </message>
    <message>
        <source>Export as PNG or SVG…</source>
        <translation>Als PNG oder SVG exportieren…</translation>
    </message>
    <message>
        <source>Nothing here is linked yet. Drag from one card to another to say that it blocks, or belongs to, the other.</source>
        <translation>Noch ist nichts verknüpft. Ziehen Sie von einer Karte zu einer anderen, um zu sagen, dass sie diese blockiert oder zu ihr gehört.</translation>
    </message>
    <message>
        <source>Graph. The arrow keys walk along its edges.</source>
        <translation>Graph. Die Pfeiltasten folgen den Kanten.</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>Graph wird angeordnet…</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nichts zu zeigen</translation>
    </message>
    <message>
        <source>The filters leave nothing, or all the work is finished.</source>
        <translation>Die Filter lassen nichts übrig, oder alles ist erledigt.</translation>
    </message>
    <message>
        <source>File some issues and link them, and this shows what blocks what.</source>
        <translation>Legen Sie Tickets an und verknüpfen Sie sie; dann steht hier, was was blockiert.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>What is next</source>
        <translation>Was als Nächstes ansteht</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>The agent on this machine that hands out work. It sees only what you approve.</source>
        <translation>Der Agent auf diesem Rechner, der Arbeit verteilt. Er sieht nur, was Sie genehmigen.</translation>
    </message>
    <message>
        <source>Link a code repository</source>
        <translation>Code-Repository verknüpfen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Five steps to working agents</source>
        <translation>In fünf Schritten zu arbeitenden Agenten</translation>
    </message>
    <message>
        <source>Put the project on a server</source>
        <translation>Das Projekt auf einen Server legen</translation>
    </message>
    <message>
        <source>Agents work there, and their commits show on their issues, ready to review.</source>
        <translation>Dort arbeiten die Agenten, und ihre Commits erscheinen zur Durchsicht an ihren Tickets.</translation>
    </message>
    <message>
        <source>Start the gatekeeper</source>
        <translation>Den Gatekeeper starten</translation>
    </message>
    <message>
        <source>Start an agent</source>
        <translation>Einen Agenten starten</translation>
    </message>
    <message>
        <source>It runs in a sandbox, and takes the orders that you approve.</source>
        <translation>Er läuft in einer Sandbox und übernimmt die Aufträge, die Sie genehmigen.</translation>
    </message>
    <message>
        <source>Ask for a plan</source>
        <translation>Um einen Plan bitten</translation>
    </message>
    <message>
        <source>Say what you want. The gatekeeper drafts the orders, and you approve them in the inbox.</source>
        <translation>Sagen Sie, was Sie möchten. Der Gatekeeper entwirft die Aufträge, und Sie genehmigen sie im Posteingang.</translation>
    </message>
    <message>
        <source>Sandboxed agents reach it through Git, and in no other way. A folder on this machine does not count.</source>
        <translation>Agenten in einer Sandbox erreichen es über Git und auf keinem anderen Weg. Ein Ordner auf diesem Rechner zählt nicht.</translation>
    </message>
</context>
<context>
    <name>GuideStep</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>Go from issue to issue</source>
        <translation>Von Ticket zu Ticket gehen</translation>
    </message>
    <message>
        <source>Open the issue</source>
        <translation>Ticket öffnen</translation>
    </message>
    <message>
        <source>Back out</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Move the card</source>
        <translation>Karte verschieben</translation>
    </message>
    <message>
        <source>Select the issue</source>
        <translation>Ticket auswählen</translation>
    </message>
    <message>
        <source>Select all on show</source>
        <translation>Alle sichtbaren auswählen</translation>
    </message>
    <message>
        <source>Send or save</source>
        <translation>Senden oder speichern</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Next, previous</source>
        <translation>Weiter, zurück</translation>
    </message>
    <message>
        <source>Scroll down a page</source>
        <translation>Eine Seite nach unten</translation>
    </message>
    <message>
        <source>Scroll up a page</source>
        <translation>Eine Seite nach oben</translation>
    </message>
    <message>
        <source>Scroll a little</source>
        <translation>Ein Stück scrollen</translation>
    </message>
    <message>
        <source>Read on, then approve, accept or answer</source>
        <translation>Weiterlesen, dann genehmigen, abnehmen oder antworten</translation>
    </message>
    <message>
        <source>Approve and let it run</source>
        <translation>Genehmigen und laufen lassen</translation>
    </message>
    <message>
        <source>Request changes</source>
        <translation>Änderungen anfordern</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Reword</source>
        <translation>Umformulieren</translation>
    </message>
    <message>
        <source>Ask about it</source>
        <translation>Nachfragen</translation>
    </message>
    <message>
        <source>Exact text</source>
        <translation>Genauer Text</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>Zurückstellen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Through a finished plan</source>
        <translation>Durch einen fertigen Plan</translation>
    </message>
    <message>
        <source>Answer with that choice</source>
        <translation>Mit dieser Auswahl antworten</translation>
    </message>
</context>
<context>
    <name>HistoryList</name>
    <message>
        <source>Put back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>No decisions yet</source>
        <translation>Noch keine Entscheidungen</translation>
    </message>
    <message>
        <source>What people approve, answer and reject is listed here.</source>
        <translation>Hier steht, was Menschen genehmigen, beantworten und ablehnen.</translation>
    </message>
    <message>
        <source>Put this back</source>
        <translation>Dies zurückholen</translation>
    </message>
    <message>
        <source>It returns to the board. What had been approved returns to the gatekeeper, and the rest to the inbox.</source>
        <translation>Es kehrt auf das Board zurück. Was genehmigt war, geht wieder an den Gatekeeper, der Rest in den Eingang.</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Withdraw…</source>
        <translation>Zurückziehen…</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Rückgängig…</translation>
    </message>
    <message>
        <source>Overrode the auditors: %1</source>
        <translation>Prüfer überstimmt: %1</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Grund: %1</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import issues</source>
        <translation>Tickets importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>The file to import</source>
        <translation>Die zu importierende Datei</translation>
    </message>
    <message>
        <source>From the JSON of “bd export”, “gh issue list” or Deaddrop, or CSV from Jira, Linear or a spreadsheet. The gatekeeper sees none of it until you adopt it.</source>
        <translation>Aus dem JSON von „bd export“, „gh issue list“ oder Deaddrop, oder aus CSV von Jira, Linear oder einer Tabelle. Der Gatekeeper sieht nichts davon, bis Sie es übernehmen.</translation>
    </message>
    <message>
        <source>Choose the column that has the titles.</source>
        <translation>Wählen Sie die Spalte mit den Titeln.</translation>
    </message>
    <message numerus="yes">
        <source>Also bring the changes to %n earlier issue(s)</source>
        <translation>
            <numerusform>Auch die Änderungen an %n früheren Ticket holen</numerusform>
            <numerusform>Auch die Änderungen an %n früheren Tickets holen</numerusform>
        </translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>Status</translation>
    </message>
</context>
<context>
    <name>InboxDialogs</name>
    <message>
        <source>Reject %1</source>
        <translation>%1 ablehnen</translation>
    </message>
    <message>
        <source>It does not pass the gate. Its author can read your reason.</source>
        <translation>Es passiert die Schleuse nicht. Der Verfasser kann Ihren Grund lesen.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Nothing comes off the board, since this was never on it.</source>
        <translation>Vom Board verschwindet nichts, da dies nie darauf stand.</translation>
    </message>
    <message>
        <source>Reason (optional)</source>
        <translation>Grund (optional)</translation>
    </message>
    <message>
        <source>Let %1 run</source>
        <extracomment>%1 is the title of a plan, in quotation marks. Its agents go on with no further approval.</extracomment>
        <translation>%1 laufen lassen</translation>
    </message>
    <message>
        <source>Approve and let it run</source>
        <translation>Genehmigen und laufen lassen</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <extracomment>%1 is a title in quotation marks, or a count such as &quot;3 relays&quot;.</extracomment>
        <translation>%1 wiederherstellen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
</context>
<context>
    <name>InboxEmpty</name>
    <message>
        <source>There is no gate here yet</source>
        <translation>Hier gibt es noch keine Schleuse</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Nothing needs you</source>
        <translation>Nichts wartet auf Sie</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>Nichts wartet</translation>
    </message>
    <message>
        <source>Nothing is snoozed</source>
        <translation>Nichts ist zurückgestellt</translation>
    </message>
    <message>
        <source>The inbox fills once the board is protected and this machine has joined it.</source>
        <translation>Der Eingang füllt sich, sobald das Board geschützt und dieser Rechner beigetreten ist.</translation>
    </message>
    <message>
        <source>The gatekeeper&apos;s plans, and the agents&apos; questions and finished work, come here for you to decide.</source>
        <translation>Die Pläne des Gatekeepers sowie Fragen und fertige Arbeit der Agenten kommen hierher, damit Sie entscheiden.</translation>
    </message>
    <message>
        <source>What agents do without asking for anything is listed here. The gatekeeper sees none of it until you approve it.</source>
        <translation>Hier steht, was Agenten tun, ohne um etwas zu bitten. Der Gatekeeper sieht nichts davon, bis Sie es genehmigen.</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Filter zurücksetzen</translation>
    </message>
    <message>
        <source>See what can wait</source>
        <translation>Ansehen, was warten kann</translation>
    </message>
    <message>
        <source>Go to the board</source>
        <translation>Zum Board</translation>
    </message>
</context>
<context>
    <name>InboxRow</name>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>not signed</source>
        <translation>nicht signiert</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
</context>
<context>
    <name>InboxRows</name>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>A filter: question, plan, result and so on.</extracomment>
        <translation>Art</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Open the issue</source>
        <translation>Ticket öffnen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
</context>
<context>
    <name>InboxTabs</name>
    <message>
        <source>Inbox</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Needs you</source>
        <extracomment>What waits for a decision of the person who reads this.</extracomment>
        <translation>Braucht Sie</translation>
    </message>
    <message>
        <source>Can wait</source>
        <extracomment>A tab of the inbox, for what needs no decision soon.</extracomment>
        <translation>Kann warten</translation>
    </message>
    <message>
        <source>What agents did without asking for anything. The gatekeeper sees none of it until you approve it.</source>
        <translation>Was Agenten taten, ohne um etwas zu bitten. Der Gatekeeper sieht nichts davon, bis Sie es genehmigen.</translation>
    </message>
    <message>
        <source>Snoozed</source>
        <extracomment>A tab of the inbox, for what the person has put off.</extracomment>
        <translation>Zurückgestellt</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
</context>
<context>
    <name>InboxView</name>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
</context>
<context>
    <name>IssueCard</name>
    <message>
        <source>Not approved</source>
        <extracomment>An agent wrote it, and no person has approved it yet. It does not mean rejected.</extracomment>
        <translation>Nicht genehmigt</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>%1 is silent</source>
        <translation>%1 schweigt</translation>
    </message>
    <message>
        <source>Change proposed</source>
        <translation>Änderung vorgeschlagen</translation>
    </message>
    <message>
        <source>Was due %1</source>
        <translation>War fällig am %1</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Nicht signiert</translation>
    </message>
    <message>
        <source>Not adopted</source>
        <extracomment>A person has imported it, and it is no order yet.</extracomment>
        <translation>Nicht übernommen</translation>
    </message>
</context>
<context>
    <name>IssueFacts</name>
    <message>
        <source>Lane</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Move to another lane (S)</source>
        <translation>In eine andere Spalte verschieben (S)</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>Zugewiesen</translation>
    </message>
    <message>
        <source>Assign (A)</source>
        <translation>Zuweisen (A)</translation>
    </message>
    <message>
        <source>A name</source>
        <translation>Ein Name</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Bearbeiter</translation>
    </message>
    <message>
        <source>Let another agent take it. The holder is told.</source>
        <translation>Ein anderer Agent darf übernehmen. Der Bearbeiter erfährt es.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Tag (T)</source>
        <translation>Tag (T)</translation>
    </message>
    <message>
        <source>A tag</source>
        <translation>Ein Tag</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>Sub-issue</source>
        <translation>Unterticket</translation>
    </message>
    <message>
        <source>Remove link</source>
        <translation>Verknüpfung entfernen</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verknüpfen</translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Planung</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Priority (P)</source>
        <translation>Priorität (P)</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>Due date (U)</source>
        <translation>Fälligkeitsdatum (U)</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Estimate (I)</source>
        <translation>Schätzung (I)</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>A button: take an order away from the agent that holds it.</extracomment>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>Its value is the issue&apos;s key in the tracker that it came from.</extracomment>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>With no key</source>
        <translation>Ohne Schlüssel</translation>
    </message>
</context>
<context>
    <name>IssueLine</name>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>Select the issue</source>
        <translation>Ticket auswählen</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>Nicht genehmigt</translation>
    </message>
    <message>
        <source>Change proposed</source>
        <translation>Änderung vorgeschlagen</translation>
    </message>
    <message>
        <source>%1 of %2 sub-issues are done</source>
        <translation>%1 von %2 Untertickets sind erledigt</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Nicht signiert</translation>
    </message>
    <message>
        <source>Not adopted</source>
        <translation>Nicht übernommen</translation>
    </message>
</context>
<context>
    <name>IssueListView</name>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>By lane</source>
        <translation>Nach Spalte</translation>
    </message>
    <message>
        <source>By assignee</source>
        <translation>Nach Zuständigen</translation>
    </message>
    <message>
        <source>By goal</source>
        <translation>Nach Ziel</translation>
    </message>
    <message>
        <source>By tag</source>
        <translation>Nach Tags</translation>
    </message>
    <message>
        <source>By board</source>
        <translation>Nach Board</translation>
    </message>
    <message>
        <source>Closed too</source>
        <translation>Auch geschlossene</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Assignee</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>In lane</source>
        <translation>In Spalte</translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Issues</source>
        <translation>Tickets</translation>
    </message>
    <message>
        <source>No issues yet</source>
        <translation>Noch keine Tickets</translation>
    </message>
    <message>
        <source>No issue matches</source>
        <translation>Kein Ticket passt</translation>
    </message>
    <message>
        <source>File one, or bring yours from another tracker.</source>
        <translation>Legen Sie eines an, oder bringen Sie Ihre aus einem anderen Tracker mit.</translation>
    </message>
    <message>
        <source>Closed issues are left out unless you ask for them.</source>
        <translation>Geschlossene Tickets erscheinen nur auf Wunsch.</translation>
    </message>
    <message>
        <source>Import issues…</source>
        <translation>Tickets importieren…</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter löschen</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>By priority</source>
        <translation>Nach Priorität</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>Keine Gruppen</translation>
    </message>
</context>
<context>
    <name>IssuePanel</name>
    <message>
        <source>Copy the ref</source>
        <translation>Kürzel kopieren</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Close issue</source>
        <translation>Ticket schließen</translation>
    </message>
    <message>
        <source>Hide this panel (Esc)</source>
        <translation>Bereich ausblenden (Esc)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>No description.</source>
        <translation>Keine Beschreibung.</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>%1 set aside what %2 wrote, %3. %4</source>
        <translation>%1 legte beiseite, was %2 schrieb, %3. %4</translation>
    </message>
    <message>
        <source>someone</source>
        <translation>jemand</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.gif *.webp)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.gif *.webp)</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier comment(s)</source>
        <translation>
            <numerusform>%n früherer Kommentar</numerusform>
            <numerusform>%n frühere Kommentare</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>IssueSearch</name>
    <message>
        <source>Search by title or ref</source>
        <translation>Nach Titel oder Kürzel suchen</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join this project</source>
        <translation>Diesem Projekt beitreten</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Paste the invitation that an owner sent you. It tells this machine whom to trust. The owner then lets you in.</source>
        <translation>Fügen Sie die Einladung ein, die Ihnen ein Eigentümer geschickt hat. Sie sagt diesem Rechner, wem er vertrauen soll. Danach lässt der Eigentümer Sie ein.</translation>
    </message>
</context>
<context>
    <name>LaneColumn</name>
    <message>
        <source>Change this lane</source>
        <translation>Diese Spalte ändern</translation>
    </message>
    <message>
        <source>New issue in this lane</source>
        <translation>Neues Ticket in dieser Spalte</translation>
    </message>
    <message>
        <source>No issues</source>
        <translation>Keine Tickets</translation>
    </message>
</context>
<context>
    <name>LeaveBadge</name>
    <message>
        <source>No runner has confirmed this yet. One that is running hears of it within ten seconds.</source>
        <translation>Noch hat kein Runner das bestätigt. Ein laufender erfährt es innerhalb von zehn Sekunden.</translation>
    </message>
    <message>
        <source>Stop requested</source>
        <translation>Stopp angefordert</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Pause requested</source>
        <translation>Pause angefordert</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
</context>
<context>
    <name>LineRemark</name>
    <message>
        <source>Say something about these lines…</source>
        <translation>Etwas zu diesen Zeilen sagen…</translation>
    </message>
    <message>
        <source>%1, old lines %2</source>
        <translation>%1, alte Zeilen %2</translation>
    </message>
    <message>
        <source>%1, lines %2</source>
        <translation>%1, Zeilen %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>File an issue…</source>
        <translation>Ticket anlegen…</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>File an issue about these lines</source>
        <translation>Ticket zu diesen Zeilen anlegen</translation>
    </message>
    <message>
        <source>The lines and your note become its description.</source>
        <translation>Die Zeilen und Ihre Notiz werden seine Beschreibung.</translation>
    </message>
    <message>
        <source>Create issue</source>
        <translation>Ticket anlegen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Your words are sent with these lines. Agents and the gatekeeper can read both.</source>
        <translation>Ihre Worte werden mit diesen Zeilen gesendet. Agenten und der Gatekeeper können beides lesen.</translation>
    </message>
</context>
<context>
    <name>LinkDialog</name>
    <message>
        <source>Link “%1”</source>
        <translation>„%1“ verknüpfen</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verknüpfen</translation>
    </message>
    <message>
        <source>Search, or type LABEL#REF for an issue of a linked project</source>
        <translation>Suchen, oder LABEL#REF für ein Ticket eines verknüpften Projekts eingeben</translation>
    </message>
</context>
<context>
    <name>LinkKinds</name>
    <message>
        <source>Blocks</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Parent of</source>
        <translation>Übergeordnet zu</translation>
    </message>
    <message>
        <source>Relates to</source>
        <translation>Bezieht sich auf</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Dupliziert</translation>
    </message>
    <message>
        <source>Found in</source>
        <translation>Gefunden in</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Erwähnt</translation>
    </message>
    <message>
        <source>In the goal</source>
        <translation>Im Ziel</translation>
    </message>
    <message>
        <source>Commit for</source>
        <translation>Commit für</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Blocked by</source>
        <translation>Blockiert von</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>Teil von</translation>
    </message>
    <message>
        <source>Duplicated by</source>
        <translation>Dupliziert von</translation>
    </message>
    <message>
        <source>Led to</source>
        <translation>Führte zu</translation>
    </message>
    <message>
        <source>Replaced by</source>
        <translation>Ersetzt durch</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>Ersetzt</translation>
    </message>
</context>
<context>
    <name>LocalRunnerRow</name>
    <message>
        <source>Not running</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Stoppt…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Remove from this machine…</source>
        <translation>Von diesem Rechner entfernen…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Start it to go on with “%1”, which it still holds.</source>
        <translation>Starten Sie ihn, um mit „%1“ fortzufahren; er hält den Auftrag noch.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Stop it before you remove it</source>
        <translation>Vor dem Entfernen stoppen</translation>
    </message>
    <message>
        <source>Ends its program on this machine</source>
        <translation>Beendet sein Programm auf diesem Rechner</translation>
    </message>
</context>
<context>
    <name>LocalRunnersCard</name>
    <message>
        <source>Nothing is set up to run here. Start the gatekeeper, which drafts plans for you to approve, and one or more sandboxed agents to carry them out. They run until you stop them or quit Deaddrop.</source>
        <translation>Hier ist nichts eingerichtet. Starten Sie den Gatekeeper, der Pläne zu Ihrer Genehmigung entwirft, und einen oder mehrere Agenten in einer Sandbox, die sie ausführen. Sie laufen, bis Sie sie stoppen oder Deaddrop beenden.</translation>
    </message>
    <message>
        <source>Remove %1 from this machine</source>
        <translation>%1 von diesem Rechner entfernen</translation>
    </message>
    <message>
        <source>Its ticket is revoked, and its sandbox&apos;s files are deleted, with any work that it has not pushed. What it published stays.</source>
        <translation>Sein Beitrittspass wird widerrufen, und die Dateien seiner Sandbox werden gelöscht, samt nicht gepushter Arbeit. Was er veröffentlicht hat, bleibt.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Its settings are deleted. It stays a member, and its drafts stay in the inbox.</source>
        <translation>Seine Einstellungen werden gelöscht. Er bleibt Mitglied, und seine Entwürfe bleiben im Eingang.</translation>
    </message>
</context>
<context>
    <name>LoginTick</name>
    <message>
        <source>Start Deaddrop when I log in</source>
        <translation>Deaddrop bei der Anmeldung starten</translation>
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
        <translation>Nur Web- und Mail-Links lassen sich öffnen.</translation>
    </message>
    <message>
        <source>Open this link?</source>
        <translation>Diesen Link öffnen?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>MarkdownEditor</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>MemberDialogs</name>
    <message>
        <source>Let %1 in</source>
        <translation>%1 einlassen</translation>
    </message>
    <message>
        <source>Change the role of %1</source>
        <translation>Rolle von %1 ändern</translation>
    </message>
    <message>
        <source>Anyone who can push can ask under any name. Check this fingerprint against the one shown on the machine that joined. It asks to be: %1.</source>
        <translation>Wer pushen kann, kann unter jedem Namen anfragen. Vergleichen Sie diesen Fingerabdruck mit dem auf dem beitretenden Rechner. Gewünschte Rolle: %1.</translation>
    </message>
    <message>
        <source>Let in</source>
        <extracomment>Make a member of someone who has asked to join.</extracomment>
        <translation>Einlassen</translation>
    </message>
    <message>
        <source>Change role</source>
        <translation>Rolle ändern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Decline %1</source>
        <translation>%1 abweisen</translation>
    </message>
    <message>
        <source>Revoke %1</source>
        <translation>%1 widerrufen</translation>
    </message>
    <message>
        <source>The request disappears. The key can ask again.</source>
        <translation>Die Anfrage verschwindet. Der Schlüssel kann erneut anfragen.</translation>
    </message>
    <message>
        <source>This cannot be undone. Nothing that the key signs from now on will count. It does not take away access to the Git server: do that there.</source>
        <translation>Das lässt sich nicht rückgängig machen. Nichts, was der Schlüssel von nun an signiert, zählt. Der Zugang zum Git-Server bleibt bestehen: Entziehen Sie ihn dort.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Abweisen</translation>
    </message>
    <message>
        <source>Revoke for good</source>
        <translation>Endgültig widerrufen</translation>
    </message>
    <message>
        <source>Nothing comes off the board. What people have approved stays.</source>
        <translation>Vom Board verschwindet nichts. Was Personen genehmigt haben, bleibt.</translation>
    </message>
</context>
<context>
    <name>MemberRow</name>
    <message>
        <source>working on %1</source>
        <translation>arbeitet an %1</translation>
    </message>
    <message>
        <source>done with %1</source>
        <translation>fertig mit %1</translation>
    </message>
    <message>
        <source>silent on %1, last seen %2</source>
        <translation>schweigt zu %1, zuletzt gesehen %2</translation>
    </message>
    <message>
        <source>you</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>on this machine</source>
        <translation>auf diesem Rechner</translation>
    </message>
    <message>
        <source>asked %1</source>
        <translation>angefragt %1</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Role…</source>
        <translation>Rolle…</translation>
    </message>
    <message>
        <source>Decline…</source>
        <translation>Abweisen…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Widerrufen…</translation>
    </message>
    <message>
        <source>failed on %1</source>
        <translation>an %1 gescheitert</translation>
    </message>
    <message>
        <source>waiting for an answer on %1</source>
        <translation>wartet auf eine Antwort zu %1</translation>
    </message>
    <message>
        <source>founder</source>
        <translation>Gründer</translation>
    </message>
    <message>
        <source>Let in…</source>
        <translation>Einlassen…</translation>
    </message>
</context>
<context>
    <name>MovedOrCopiedDialog</name>
    <message>
        <source>Has the project moved, or is this a copy?</source>
        <translation>Ist das Projekt umgezogen, oder ist dies eine Kopie?</translation>
    </message>
    <message>
        <source>Start a new project</source>
        <translation>Neues Projekt beginnen</translation>
    </message>
    <message>
        <source>Confirm and sync</source>
        <translation>Bestätigen und abgleichen</translation>
    </message>
    <message>
        <source>It has moved</source>
        <translation>Es ist umgezogen</translation>
    </message>
    <message>
        <source>It stays the same project, with the same members. All of it, unpublished writes included, goes to the new address from now on.</source>
        <translation>Es bleibt dasselbe Projekt mit denselben Mitgliedern. Alles, auch Unveröffentlichtes, geht von nun an an die neue Adresse.</translation>
    </message>
    <message>
        <source>This is a fork or a template</source>
        <translation>Dies ist ein Fork oder eine Vorlage</translation>
    </message>
    <message>
        <source>It becomes a project of its own, with the board but none of the members. The original is left as it is.</source>
        <translation>Es wird ein eigenes Projekt, mit dem Board, aber ohne die Mitglieder. Das Original bleibt, wie es ist.</translation>
    </message>
</context>
<context>
    <name>Msg</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Check that the disk has room and that the folder is writable.</source>
        <translation>Prüfen Sie, ob der Datenträger Platz hat und der Ordner beschreibbar ist.</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>it cannot be replaced</source>
        <translation>die Datei lässt sich nicht ersetzen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>The address holds a user name or a password, which every member could read.</source>
        <translation>Die Adresse enthält einen Benutzernamen oder ein Passwort, das jedes Mitglied lesen könnte.</translation>
    </message>
    <message>
        <source>Leave it out, and let Git&apos;s credential helper supply it.</source>
        <translation>Lassen Sie es weg; Gits Credential-Helper liefert es.</translation>
    </message>
    <message>
        <source>The address is not a plain https, http, ssh or git URL.</source>
        <translation>Die Adresse ist keine einfache https-, http-, ssh- oder git-URL.</translation>
    </message>
    <message>
        <source>Use one such as https://example.org/acme/api.git or git@example.org:acme/api.git.</source>
        <translation>Verwenden Sie etwa https://example.org/acme/api.git oder git@example.org:acme/api.git.</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>Der Titel</translation>
    </message>
    <message>
        <source>The description</source>
        <translation>Die Beschreibung</translation>
    </message>
    <message>
        <source>The comment</source>
        <translation>Der Kommentar</translation>
    </message>
    <message>
        <source>The tag</source>
        <translation>Das Tag</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>Der Name</translation>
    </message>
    <message>
        <source>The reason</source>
        <translation>Der Grund</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 is too long: %2 characters, and the limit is %3.</source>
        <translation>%1 ist zu lang: %2 Zeichen, erlaubt sind %3.</translation>
    </message>
    <message>
        <source>Shorten it and try again.</source>
        <translation>Bitte kürzen und erneut versuchen.</translation>
    </message>
    <message>
        <source>“%1” is locked and cannot be changed.</source>
        <translation>„%1“ ist gesperrt und lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>The project has no Closed lane.</source>
        <translation>Das Projekt hat keine Spalte „Closed“.</translation>
    </message>
    <message>
        <source>No issue has the ref “%1”.</source>
        <translation>Kein Ticket hat das Kürzel „%1“.</translation>
    </message>
    <message>
        <source>A ref is the seven characters shown beside an issue&apos;s title.</source>
        <translation>Das Kürzel sind die sieben Zeichen neben dem Titel eines Tickets.</translation>
    </message>
    <message>
        <source>The ref “%1” is ambiguous: several issues have it.</source>
        <translation>Das Kürzel „%1“ ist mehrdeutig: Mehrere Tickets haben es.</translation>
    </message>
    <message>
        <source>Use a full id: %1.</source>
        <translation>Verwenden Sie eine volle ID: %1.</translation>
    </message>
    <message>
        <source>There is no lane “%1”.</source>
        <translation>Es gibt keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>The lanes are: %1.</source>
        <translation>Die Spalten sind: %1.</translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation>%1 (auf %2)</translation>
    </message>
    <message>
        <source>Several lanes are called “%1”.</source>
        <translation>Mehrere Spalten heißen „%1“.</translation>
    </message>
    <message>
        <source>Use a ref: %1.</source>
        <translation>Verwenden Sie ein Kürzel: %1.</translation>
    </message>
    <message>
        <source>There is no board “%1”.</source>
        <translation>Es gibt kein Board „%1“.</translation>
    </message>
    <message>
        <source>The boards are: %1.</source>
        <translation>Die Boards sind: %1.</translation>
    </message>
    <message>
        <source>The project has no lane to put an issue in.</source>
        <translation>Das Projekt hat keine Spalte für ein Ticket.</translation>
    </message>
    <message>
        <source>There is a goal “%1” already.</source>
        <translation>Es gibt schon ein Ziel „%1“.</translation>
    </message>
    <message>
        <source>Another tag is called “%1” now.</source>
        <translation>Ein anderes Tag heißt jetzt „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not an email address.</source>
        <translation>„%1“ ist keine E-Mail-Adresse.</translation>
    </message>
    <message>
        <source>That address is not linked to that contributor.</source>
        <translation>Diese Adresse gehört nicht zu diesem Mitwirkenden.</translation>
    </message>
    <message>
        <source>Only whoever made a link, or its subject, may remove it.</source>
        <translation>Eine Verknüpfung darf nur entfernen, wer sie angelegt hat oder wen sie betrifft.</translation>
    </message>
    <message>
        <source>Only its author may change a comment.</source>
        <translation>Nur der Autor darf einen Kommentar ändern.</translation>
    </message>
    <message>
        <source>That comment has been deleted.</source>
        <translation>Dieser Kommentar wurde gelöscht.</translation>
    </message>
    <message>
        <source>An attachment may be at most 500 KiB.</source>
        <translation>Ein Anhang darf höchstens 500 KiB groß sein.</translation>
    </message>
    <message>
        <source>An attachment must be a PNG, JPEG, GIF or WebP image that can be read.</source>
        <translation>Ein Anhang muss ein lesbares PNG-, JPEG-, GIF- oder WebP-Bild sein.</translation>
    </message>
    <message>
        <source>“%1” is no command or argument here.</source>
        <translation>„%1“ ist hier weder Befehl noch Argument.</translation>
    </message>
    <message>
        <source>A command is required.</source>
        <translation>Ein Befehl ist nötig.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Siehe „%1 --help“.</translation>
    </message>
    <message>
        <source>Protect this board?</source>
        <translation>Dieses Board schützen?</translation>
    </message>
    <message>
        <source>A root calling itself “%1” has the fingerprint %2. Has an owner given you the same one?</source>
        <translation>Eine Wurzel namens „%1“ hat den Fingerabdruck %2. Hat Ihnen ein Eigentümer denselben gegeben?</translation>
    </message>
    <message>
        <source>warning:</source>
        <translation>Warnung:</translation>
    </message>
    <message>
        <source>Corrupt lines were skipped. “deaddrop status” says where they are.</source>
        <translation>Beschädigte Zeilen wurden übersprungen. „deaddrop status“ nennt die Stellen.</translation>
    </message>
    <message>
        <source>Without a terminal, set DEADDROP_NEW_PASSPHRASE; empty means none.</source>
        <translation>Setzen Sie ohne Terminal DEADDROP_NEW_PASSPHRASE; leer heißt keine.</translation>
    </message>
    <message>
        <source>Once more:</source>
        <translation>Noch einmal:</translation>
    </message>
    <message>
        <source>The two passphrases differ, so nothing was changed.</source>
        <translation>Die Passphrasen unterscheiden sich; nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Passphrase for the key of %1:</source>
        <translation>Passphrase für den Schlüssel von %1:</translation>
    </message>
    <message>
        <source>error:</source>
        <translation>Fehler:</translation>
    </message>
    <message>
        <source>The board after two weeks of work:</source>
        <translation>Das Board nach zwei Wochen Arbeit:</translation>
    </message>
    <message>
        <source>What needs you. One of these is hostile:</source>
        <translation>Das wartet auf Sie. Eines davon ist bösartig:</translation>
    </message>
    <message>
        <source>It files an order, which cannot leave by itself:</source>
        <translation>Er legt einen Auftrag an, der nicht von selbst hinausgeht:</translation>
    </message>
    <message>
        <source>You approve the order:</source>
        <translation>Sie genehmigen den Auftrag:</translation>
    </message>
    <message>
        <source>In its own clone and home, it syncs…</source>
        <translation>In seinem eigenen Klon gleicht er ab…</translation>
    </message>
    <message>
        <source>…reports…</source>
        <translation>…berichtet…</translation>
    </message>
    <message>
        <source>…and publishes:</source>
        <translation>…und veröffentlicht:</translation>
    </message>
    <message>
        <source>You sync:</source>
        <translation>Sie gleichen ab:</translation>
    </message>
    <message>
        <source>It cannot see the report yet:</source>
        <translation>Er sieht den Bericht noch nicht:</translation>
    </message>
    <message>
        <source>You approve the report:</source>
        <translation>Sie genehmigen den Bericht:</translation>
    </message>
    <message>
        <source>Only now can it read it:</source>
        <translation>Erst jetzt kann er ihn lesen:</translation>
    </message>
    <message>
        <source>The demo is ready. Try:</source>
        <translation>Die Demo ist bereit. Probieren Sie:</translation>
    </message>
    <message>
        <source>Epiq&apos;s tools have no roles and are never for a gatekeeper, and only they take a NAME.</source>
        <translation>Die Werkzeuge von Epiq haben keine Rollen und sind nie für einen Gatekeeper; nur sie nehmen einen NAME.</translation>
    </message>
    <message>
        <source>No repository is linked. Link one with “deaddrop repo add”.</source>
        <translation>Kein Repository ist verknüpft. Das geht mit „deaddrop repo add“.</translation>
    </message>
    <message>
        <source>not fetched</source>
        <translation>nicht abgerufen</translation>
    </message>
    <message>
        <source>commits: %1</source>
        <translation>Commits: %1</translation>
    </message>
    <message>
        <source>Branches left out, for their names or their number: %1.</source>
        <translation>Wegen Name oder Anzahl ausgelassene Branches: %1.</translation>
    </message>
    <message>
        <source>%1 was force-pushed from %2 to %3, seen %4.</source>
        <translation>%1 wurde per Force-Push von %2 auf %3 gesetzt, gesehen %4.</translation>
    </message>
    <message>
        <source>No commits. “deaddrop repo fetch” brings new ones.</source>
        <translation>Keine Commits. „deaddrop repo fetch“ holt neue.</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>gemergt</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>ambiguous ref</source>
        <translation>mehrdeutiges Kürzel</translation>
    </message>
    <message>
        <source>attached to %1</source>
        <translation>zugeordnet zu %1</translation>
    </message>
    <message>
        <source>reviewed</source>
        <translation>geprüft</translation>
    </message>
    <message>
        <source>→ out</source>
        <translation>→ aus</translation>
    </message>
    <message>
        <source>← in</source>
        <translation>← ein</translation>
    </message>
    <message>
        <source>needs you</source>
        <translation>braucht Sie</translation>
    </message>
    <message>
        <source>quiet</source>
        <translation>still</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>project settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>Policy wants auditors&apos; passes first.</source>
        <translation>Die Richtlinie verlangt zuerst das Okay der Prüfer.</translation>
    </message>
    <message>
        <source>No relay is waiting.</source>
        <translation>Keine Übergabe wartet.</translation>
    </message>
    <message>
        <source>Decided 1 relay.</source>
        <translation>1 Übergabe entschieden.</translation>
    </message>
    <message>
        <source>Decided %1 relays.</source>
        <translation>%1 Übergaben entschieden.</translation>
    </message>
    <message>
        <source>Published.</source>
        <translation>Veröffentlicht.</translation>
    </message>
    <message>
        <source>Nothing has been decided yet.</source>
        <translation>Noch nichts entschieden.</translation>
    </message>
    <message>
        <source>override: %1</source>
        <translation>überstimmt: %1</translation>
    </message>
    <message>
        <source> (automatic)</source>
        <translation> (automatisch)</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>private data</source>
        <translation>private Daten</translation>
    </message>
    <message>
        <source>way out</source>
        <translation>Weg nach außen</translation>
    </message>
    <message>
        <source>untrusted input</source>
        <translation>unsichere Eingaben</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>assumed from its role</source>
        <translation>aus der Rolle geschlossen</translation>
    </message>
    <message>
        <source>no gate</source>
        <translation>keine Schleuse</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>released to every reader of the repository by %1, %2</source>
        <translation>von %1 für alle Leser des Repositorys freigegeben, %2</translation>
    </message>
    <message>
        <source>released to the gatekeeper by %1, %2</source>
        <translation>von %1 für den Gatekeeper freigegeben, %2</translation>
    </message>
    <message>
        <source>never left the outbox in this form</source>
        <translation>hat den Ausgang so nie verlassen</translation>
    </message>
    <message>
        <source>taken off the board by %1, %2</source>
        <translation>von %1 vom Board genommen, %2</translation>
    </message>
    <message>
        <source>That text is nowhere in the project.</source>
        <translation>Dieser Text steht nirgends im Projekt.</translation>
    </message>
    <message>
        <source>No faults.</source>
        <translation>Keine Fehler.</translation>
    </message>
    <message>
        <source>There are faults.</source>
        <translation>Es gibt Fehler.</translation>
    </message>
    <message>
        <source>Checked %1 events, %2 of them unverified, and %3 records.</source>
        <translation>%1 Ereignisse geprüft, davon %2 unbestätigt, und %3 Einträge.</translation>
    </message>
    <message>
        <source>Lines that it would take: %1.</source>
        <translation>Betroffene Zeilen: %1.</translation>
    </message>
    <message>
        <source>Lines quarantined: %1.</source>
        <translation>Zeilen in Quarantäne: %1.</translation>
    </message>
    <message>
        <source>holds up %1</source>
        <translation>hält %1 auf</translation>
    </message>
    <message>
        <source>The graph is empty.</source>
        <translation>Der Graph ist leer.</translation>
    </message>
    <message>
        <source>Nothing is held up.</source>
        <translation>Nichts wird aufgehalten.</translation>
    </message>
    <message>
        <source>There are no loops.</source>
        <translation>Es gibt keine Zyklen.</translation>
    </message>
    <message>
        <source>A loop of %1:</source>
        <translation>Ein Zyklus aus %1:</translation>
    </message>
    <message>
        <source>No issue matches.</source>
        <translation>Kein Ticket passt.</translation>
    </message>
    <message>
        <source>It waits in the outbox until a person approves it.</source>
        <translation>Es wartet im Ausgang, bis eine Person es genehmigt.</translation>
    </message>
    <message>
        <source>Read that work with “deaddrop relay list”, and clear it with “deaddrop relay approve %1”.</source>
        <translation>Lesen Sie diese Arbeit mit „deaddrop relay list“ und geben Sie sie mit „deaddrop relay approve %1“ frei.</translation>
    </message>
    <message>
        <source>Commented on %1.</source>
        <translation>%1 kommentiert.</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>filed</source>
        <translation>angelegt</translation>
    </message>
    <message>
        <source>trust</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>gatekeeper</source>
        <translation>Gatekeeper</translation>
    </message>
    <message>
        <source>cannot see this issue</source>
        <translation>sieht dieses Ticket nicht</translation>
    </message>
    <message>
        <source>sees it differently: %1</source>
        <translation>sieht es anders: %1</translation>
    </message>
    <message>
        <source>%1 set aside words of %2</source>
        <translation>%1 legte Worte von %2 beiseite</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Noch ist nichts geschehen.</translation>
    </message>
    <message>
        <source>The outbox is empty.</source>
        <translation>Der Ausgang ist leer.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 fertig</translation>
    </message>
    <message>
        <source>%1 open</source>
        <extracomment>These count issues.</extracomment>
        <translation>%1 offen</translation>
    </message>
    <message>
        <source>No issue differs.</source>
        <translation>Kein Ticket unterscheidet sich.</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>lead time, h</source>
        <translation>Durchlaufzeit, h</translation>
    </message>
    <message>
        <source>sent back</source>
        <translation>zurückgeschickt</translation>
    </message>
    <message>
        <source>wait for approval, h</source>
        <translation>Warten auf Genehmigung, h</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>insgesamt</translation>
    </message>
    <message>
        <source>Rows written to %1: %2.</source>
        <translation>In %1 geschriebene Zeilen: %2.</translation>
    </message>
    <message>
        <source>alarm</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Protecting this board clears all of the above for the gatekeeper: %1 issues, %2 events (baseline %3).</source>
        <translation>Der Schutz dieses Boards gibt alles Obige für den Gatekeeper frei: %1 Tickets, %2 Ereignisse (Ausgangsstand %3).</translation>
    </message>
    <message>
        <source>Project %1 is protected, and you are its root.</source>
        <translation>Projekt %1 ist geschützt, und Sie sind seine Wurzel.</translation>
    </message>
    <message>
        <source>Its %1 existing events are cleared as a baseline.</source>
        <translation>Seine %1 vorhandenen Ereignisse sind als Ausgangsstand freigegeben.</translation>
    </message>
    <message>
        <source>Root fingerprint:</source>
        <translation>Fingerabdruck der Wurzel:</translation>
    </message>
    <message>
        <source>Next: “deaddrop member add NAME --role gatekeeper”, “deaddrop invite”, and “deaddrop key backup FILE”.</source>
        <translation>Als Nächstes: „deaddrop member add NAME --role gatekeeper“, „deaddrop invite“ und „deaddrop key backup FILE“.</translation>
    </message>
    <message>
        <source>Pinned the root</source>
        <translation>Wurzel festgelegt</translation>
    </message>
    <message>
        <source>%1 is enrolled as %2.</source>
        <translation>%1 ist als %2 aufgenommen.</translation>
    </message>
    <message>
        <source>%1 has asked to be enrolled. An owner syncs, and then runs:</source>
        <translation>%1 hat um Aufnahme gebeten. Ein Eigentümer gleicht ab und führt dann aus:</translation>
    </message>
    <message>
        <source>Up to date.</source>
        <translation>Aktuell.</translation>
    </message>
    <message>
        <source>Received %1, published %2.</source>
        <translation>%1 empfangen, %2 veröffentlicht.</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>%1 wiederhergestellt.</translation>
    </message>
    <message>
        <source>You no longer hold %1: %2 took it or released it.</source>
        <translation>Sie halten %1 nicht mehr: %2 hat es übernommen oder freigegeben.</translation>
    </message>
    <message>
        <source>project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>remote</source>
        <translation>Remote</translation>
    </message>
    <message>
        <source>you</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>not enrolled</source>
        <translation>nicht aufgenommen</translation>
    </message>
    <message>
        <source>root</source>
        <translation>Wurzel</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>Schleuse</translation>
    </message>
    <message>
        <source>this machine has pinned no root, so all is unverified; run “deaddrop join”</source>
        <translation>dieser Rechner hat keine Wurzel festgelegt, alles ist unbestätigt; führen Sie „deaddrop join“ aus</translation>
    </message>
    <message>
        <source>none: nobody has protected this board; “deaddrop init” does</source>
        <translation>keine: Niemand hat dieses Board geschützt; das tut „deaddrop init“</translation>
    </message>
    <message>
        <source>events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>unpublished</source>
        <translation>unveröffentlicht</translation>
    </message>
    <message>
        <source>relays</source>
        <translation>Übergaben</translation>
    </message>
    <message>
        <source>need a person</source>
        <translation>brauchen eine Person</translation>
    </message>
    <message>
        <source>on this machine</source>
        <translation>auf diesem Rechner</translation>
    </message>
    <message>
        <source>asks to be %1</source>
        <translation>möchte %1 werden</translation>
    </message>
    <message>
        <source>No members: this machine has pinned no root. Run “deaddrop join” or “deaddrop init”.</source>
        <translation>Keine Mitglieder: Dieser Rechner hat keine Wurzel festgelegt. Führen Sie „deaddrop join“ oder „deaddrop init“ aus.</translation>
    </message>
    <message>
        <source>To use it:</source>
        <translation>So wird sie verwendet:</translation>
    </message>
    <message>
        <source>clone %1, and there run “deaddrop join --root %2”.</source>
        <translation>%1 klonen und dort „deaddrop join --root %2“ ausführen.</translation>
    </message>
    <message>
        <source>Nobody holds it now.</source>
        <translation>Jetzt hält es niemand.</translation>
    </message>
    <message>
        <source>%1 holds it.</source>
        <translation>%1 hält es.</translation>
    </message>
    <message>
        <source>%1 holds it provisionally.</source>
        <translation>%1 hält es vorläufig.</translation>
    </message>
    <message>
        <source>No agent is enrolled.</source>
        <translation>Kein Agent ist aufgenommen.</translation>
    </message>
    <message>
        <source>Nothing arrived.</source>
        <translation>Nichts ist angekommen.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Held by %1 (%2).</source>
        <translation>Gehalten von %1 (%2).</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>In %1 geschrieben.</translation>
    </message>
    <message>
        <source>%1 already holds something.</source>
        <translation>%1 enthält schon etwas.</translation>
    </message>
    <message>
        <source>Give the demo a new or empty folder.</source>
        <translation>Geben Sie der Demo einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>Playing day %1 of 14…</source>
        <translation>Tag %1 von 14 wird gespielt…</translation>
    </message>
    <message>
        <source>The image cannot be shown.</source>
        <translation>Das Bild lässt sich nicht anzeigen.</translation>
    </message>
    <message>
        <source>Needs you</source>
        <extracomment>What waits for a decision of the person who reads this.</extracomment>
        <translation>Braucht Sie</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Verwaist</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>‹image›</source>
        <translation>‹Bild›</translation>
    </message>
    <message>
        <source>No project is open.</source>
        <translation>Kein Projekt ist geöffnet.</translation>
    </message>
    <message>
        <source>That name cannot be a folder&apos;s.</source>
        <translation>So kann kein Ordner heißen.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>%1 is not a Git repository, nor inside one.</source>
        <translation>%1 ist kein Git-Repository und liegt in keinem.</translation>
    </message>
    <message>
        <source>Choose a clone of the workflow repository, or make one with “git init”.</source>
        <translation>Wählen Sie einen Klon des Workflow-Repositorys, oder legen Sie mit „git init“ eines an.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder.</source>
        <translation>Wählen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>Your changes are saved on this machine, and the next sync will publish them.</source>
        <translation>Ihre Änderungen sind auf diesem Rechner gespeichert; der nächste Abgleich veröffentlicht sie.</translation>
    </message>
    <message>
        <source>%1 stopped answering.</source>
        <translation>%1 antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>%1 refused the push.</source>
        <translation>%1 hat den Push abgelehnt.</translation>
    </message>
    <message>
        <source>Ask its administrator to allow ordinary pushes to the state branch.</source>
        <translation>Bitten Sie den Administrator, gewöhnliche Pushes auf den Status-Branch zu erlauben.</translation>
    </message>
    <message>
        <source>A proxy refused the request to %1.</source>
        <translation>Ein Proxy hat die Anfrage an %1 abgelehnt.</translation>
    </message>
    <message>
        <source>Check the proxy&apos;s rules for this repository.</source>
        <translation>Prüfen Sie die Regeln des Proxys für dieses Repository.</translation>
    </message>
    <message>
        <source>The certificate of %1 could not be verified.</source>
        <translation>Das Zertifikat von %1 ließ sich nicht prüfen.</translation>
    </message>
    <message>
        <source>If a private authority issued it, set GIT_SSL_CAINFO or Git&apos;s http.sslCAInfo.</source>
        <translation>Stammt es von einer privaten Stelle, setzen Sie GIT_SSL_CAINFO oder Gits http.sslCAInfo.</translation>
    </message>
    <message>
        <source>The SSH host key of %1 is unknown or has changed.</source>
        <translation>Der SSH-Hostschlüssel von %1 ist unbekannt oder hat sich geändert.</translation>
    </message>
    <message>
        <source>Try again from the window to confirm it, or connect once with ssh in a terminal.</source>
        <translation>Versuchen Sie es zum Bestätigen erneut im Fenster, oder verbinden Sie sich einmal mit ssh im Terminal.</translation>
    </message>
    <message>
        <source>%1 did not accept your credentials.</source>
        <translation>%1 hat Ihre Zugangsdaten nicht angenommen.</translation>
    </message>
    <message>
        <source>Set up a Git credential helper or an SSH key that may use it.</source>
        <translation>Richten Sie einen Git-Credential-Helper oder einen berechtigten SSH-Schlüssel ein.</translation>
    </message>
    <message>
        <source>There is no repository at %1.</source>
        <translation>Unter %1 gibt es kein Repository.</translation>
    </message>
    <message>
        <source>Check the address, and that your account may see it.</source>
        <translation>Prüfen Sie die Adresse und ob Ihr Konto sie sehen darf.</translation>
    </message>
    <message>
        <source>%1 is not an https, http, ssh or git address.</source>
        <translation>%1 ist keine https-, http-, ssh- oder git-Adresse.</translation>
    </message>
    <message>
        <source>Set origin to such an address, or to a folder&apos;s own path.</source>
        <translation>Setzen Sie origin auf eine solche Adresse oder auf den Pfad eines Ordners.</translation>
    </message>
    <message>
        <source>A disk is full or read-only, so the exchange with %1 failed.</source>
        <translation>Ein Datenträger ist voll oder schreibgeschützt, daher scheiterte der Austausch mit %1.</translation>
    </message>
    <message>
        <source>Make room and try again.</source>
        <translation>Schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 answered, and then dropped the connection.</source>
        <translation>%1 hat geantwortet und dann die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>Could not reach %1.</source>
        <translation>%1 ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>The “git” program was not found, and this remote needs it.</source>
        <translation>Das Programm „git“ wurde nicht gefunden, und dieses Remote braucht es.</translation>
    </message>
    <message>
        <source>Your changes are saved on this machine.</source>
        <translation>Ihre Änderungen sind auf diesem Rechner gespeichert.</translation>
    </message>
    <message>
        <source>Install Git for Windows from git-scm.com, or with “winget install Git.Git”.</source>
        <translation>Installieren Sie Git für Windows von git-scm.com oder mit „winget install Git.Git“.</translation>
    </message>
    <message>
        <source>Install Git by running “xcode-select --install” in Terminal.</source>
        <translation>Installieren Sie Git mit „xcode-select --install“ im Terminal.</translation>
    </message>
    <message>
        <source>Install your distribution&apos;s “git” package.</source>
        <translation>Installieren Sie das Paket „git“ Ihrer Distribution.</translation>
    </message>
    <message>
        <source>Git said: “%1”</source>
        <translation>Git meldet: „%1“</translation>
    </message>
    <message>
        <source>The exchange with %1 failed.</source>
        <translation>Der Austausch mit %1 ist gescheitert.</translation>
    </message>
    <message>
        <source>Reading %1 took too much time or memory.</source>
        <translation>Das Lesen von %1 brauchte zu viel Zeit oder Speicher.</translation>
    </message>
    <message>
        <source>The project stays usable as it was. Check the repository with “git fsck”.</source>
        <translation>Das Projekt bleibt wie bisher nutzbar. Prüfen Sie das Repository mit „git fsck“.</translation>
    </message>
    <message>
        <source>A worktree of %1 has the state branch checked out, as Epiq does, so Deaddrop will not move it.</source>
        <translation>Ein Worktree von %1 hat den Status-Branch ausgecheckt, wie Epiq es tut; Deaddrop bewegt ihn daher nicht.</translation>
    </message>
    <message>
        <source>Your changes are saved on this machine. Add a remote named origin, and both tools can meet there.</source>
        <translation>Ihre Änderungen sind auf diesem Rechner gespeichert. Fügen Sie ein Remote namens origin hinzu; dort treffen sich beide Werkzeuge.</translation>
    </message>
    <message>
        <source>A Git object could not be read or written: %1.</source>
        <translation>Ein Git-Objekt ließ sich nicht lesen oder schreiben: %1.</translation>
    </message>
    <message>
        <source>%1 is a link or a special file, which Deaddrop does not follow.</source>
        <translation>%1 ist ein Link oder eine Spezialdatei; dem folgt Deaddrop nicht.</translation>
    </message>
    <message>
        <source>Reach the repository over SSH or HTTP, or use an ordinary one.</source>
        <translation>Greifen Sie über SSH oder HTTP zu, oder verwenden Sie ein gewöhnliches Repository.</translation>
    </message>
    <message>
        <source>Reading the repository took too much time or memory.</source>
        <translation>Das Lesen des Repositorys brauchte zu viel Zeit oder Speicher.</translation>
    </message>
    <message>
        <source>Check it with “git fsck”.</source>
        <translation>Prüfen Sie es mit „git fsck“.</translation>
    </message>
    <message>
        <source>Comparing commits: %1%</source>
        <translation>Commits werden verglichen: %1 %</translation>
    </message>
    <message>
        <source>Comparing files: %1%</source>
        <translation>Dateien werden verglichen: %1 %</translation>
    </message>
    <message>
        <source>Copying objects: %1% (%2/%3)</source>
        <translation>Objekte werden kopiert: %1 % (%2/%3)</translation>
    </message>
    <message>
        <source>%1 borrows objects from another repository through alternates, which Deaddrop does not follow.</source>
        <translation>%1 leiht über Alternates Objekte aus einem anderen Repository; dem folgt Deaddrop nicht.</translation>
    </message>
    <message>
        <source>Link the repository that has them, or a full clone.</source>
        <translation>Verknüpfen Sie das Repository, das sie enthält, oder einen vollständigen Klon.</translation>
    </message>
    <message>
        <source>The repository is damaged, or is a partial clone. Link a full clone, or its URL.</source>
        <translation>Das Repository ist beschädigt oder ein Teilklon. Verknüpfen Sie einen vollständigen Klon oder seine URL.</translation>
    </message>
    <message>
        <source>The repository uses SHA-256 object names, which Deaddrop cannot read.</source>
        <translation>Das Repository verwendet SHA-256-Objektnamen, die Deaddrop nicht lesen kann.</translation>
    </message>
    <message>
        <source>%1 points outside the linked folder, which Deaddrop does not follow.</source>
        <translation>%1 zeigt aus dem verknüpften Ordner hinaus; dem folgt Deaddrop nicht.</translation>
    </message>
    <message>
        <source>If this is a worktree or a submodule, link the repository that it belongs to.</source>
        <translation>Ist dies ein Worktree oder Submodul, verknüpfen Sie das zugehörige Repository.</translation>
    </message>
    <message>
        <source>Check the path, and that its disk is mounted.</source>
        <translation>Prüfen Sie den Pfad und ob der Datenträger eingehängt ist.</translation>
    </message>
    <message>
        <source>%1 is not a Git repository.</source>
        <translation>%1 ist kein Git-Repository.</translation>
    </message>
    <message>
        <source>Give the repository&apos;s top folder.</source>
        <translation>Geben Sie den obersten Ordner des Repositorys an.</translation>
    </message>
    <message>
        <source>Reading commits: %1…</source>
        <translation>Commits werden gelesen: %1…</translation>
    </message>
    <message>
        <source>The repository holds a file of over %1 MiB, which is more than Deaddrop will unpack.</source>
        <translation>Das Repository enthält eine Datei über %1 MiB; so viel entpackt Deaddrop nicht.</translation>
    </message>
    <message>
        <source>Remove it from the branch, or link only the default branch.</source>
        <translation>Entfernen Sie sie vom Branch, oder verknüpfen Sie nur den Standard-Branch.</translation>
    </message>
    <message>
        <source>The copy grew past its limit of %1 GiB or %2 million objects, so it was stopped.</source>
        <translation>Die Kopie überschritt %1 GiB oder %2 Millionen Objekte und wurde gestoppt.</translation>
    </message>
    <message>
        <source>Link it with less history, or with only the default branch.</source>
        <translation>Verknüpfen Sie es mit weniger Verlauf oder nur mit dem Standard-Branch.</translation>
    </message>
    <message>
        <source>Check the address and the network. What was fetched before stays usable.</source>
        <translation>Prüfen Sie Adresse und Netzwerk. Zuvor Abgerufenes bleibt nutzbar.</translation>
    </message>
    <message>
        <source>The repository holds a malformed object.</source>
        <translation>Das Repository enthält ein fehlerhaftes Objekt.</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>%1 ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>Install Deaddrop again.</source>
        <translation>Installieren Sie Deaddrop neu.</translation>
    </message>
    <message>
        <source>The ref %1 in %2 is damaged.</source>
        <translation>Die Referenz %1 in %2 ist beschädigt.</translation>
    </message>
    <message>
        <source>Someone else published first.</source>
        <translation>Jemand anderes hat zuerst veröffentlicht.</translation>
    </message>
    <message>
        <source>Sync again.</source>
        <translation>Gleichen Sie erneut ab.</translation>
    </message>
    <message>
        <source>Reach it over SSH or HTTP, or use an ordinary repository.</source>
        <translation>Greifen Sie über SSH oder HTTP zu, oder verwenden Sie ein gewöhnliches Repository.</translation>
    </message>
    <message>
        <source>%1 keeps its refs in a reftable, which Deaddrop cannot read.</source>
        <translation>%1 hält seine Referenzen in einer Reftable, die Deaddrop nicht lesen kann.</translation>
    </message>
    <message>
        <source>%1 uses SHA-256 object names, which Deaddrop cannot read.</source>
        <translation>%1 verwendet SHA-256-Objektnamen, die Deaddrop nicht lesen kann.</translation>
    </message>
    <message>
        <source>Could not reach %1: there is no Git repository there now.</source>
        <translation>%1 ist nicht erreichbar: Dort ist jetzt kein Git-Repository.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Nothing in the graph is called “%1”.</source>
        <translation>Nichts im Graphen heißt „%1“.</translation>
    </message>
    <message>
        <source>Give a ref, LABEL#REF or a goal&apos;s name.</source>
        <translation>Geben Sie ein Kürzel, LABEL#REF oder den Namen eines Ziels an.</translation>
    </message>
    <message>
        <source>A quotation mark on line %1 is never closed.</source>
        <translation>Ein Anführungszeichen in Zeile %1 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Nothing was imported. Is the file cut short?</source>
        <translation>Nichts wurde importiert. Ist die Datei abgeschnitten?</translation>
    </message>
    <message>
        <source>Row %1 has more cells than there are headings.</source>
        <translation>Zeile %1 hat mehr Zellen als Überschriften.</translation>
    </message>
    <message>
        <source>Nothing was imported. A text with a separator in it needs quotation marks.</source>
        <translation>Nichts wurde importiert. Ein Text mit Trennzeichen braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>Dates such as %1 could have the day or the month first, and were read with the month first.</source>
        <translation>Bei Daten wie %1 könnte Tag oder Monat vorn stehen; gelesen wurde der Monat zuerst.</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own file, or an archive.</source>
        <translation>Dies ist die eigene Datei einer Tabellenkalkulation oder ein Archiv.</translation>
    </message>
    <message>
        <source>Save it as CSV first.</source>
        <translation>Speichern Sie sie zuerst als CSV.</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so it was read as Windows-1252. If letters look wrong, save it as UTF-8.</source>
        <translation>Die Datei ist kein UTF-8 und wurde als Windows-1252 gelesen. Sehen Buchstaben falsch aus, speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Left out for having no title: %1.</source>
        <translation>Ohne Titel und daher ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>Zeile %1 ist kein JSON: %2.</translation>
    </message>
    <message>
        <source>Nothing was imported. Export the file again, or mend that line.</source>
        <translation>Nichts wurde importiert. Exportieren Sie die Datei erneut, oder korrigieren Sie die Zeile.</translation>
    </message>
    <message>
        <source>No record in this JSON has a “title”.</source>
        <translation>Kein Datensatz in diesem JSON hat einen „title“.</translation>
    </message>
    <message>
        <source>Epiq&apos;s tools show the whole board, so a gatekeeper may not use them.</source>
        <translation>Die Werkzeuge von Epiq zeigen das ganze Board, daher darf ein Gatekeeper sie nicht nutzen.</translation>
    </message>
    <message>
        <source>Two names were given, “%1” and “%2”.</source>
        <translation>Zwei Namen wurden angegeben, „%1“ und „%2“.</translation>
    </message>
    <message>
        <source>Check EPIQ_USER_NAME and --as.</source>
        <translation>Prüfen Sie EPIQ_USER_NAME und --as.</translation>
    </message>
    <message>
        <source>EPIQ_USER_ID must be 26 upper-case Base32 characters, and needs EPIQ_USER_NAME.</source>
        <translation>EPIQ_USER_ID muss aus 26 großen Base32-Zeichen bestehen und braucht EPIQ_USER_NAME.</translation>
    </message>
    <message>
        <source>“%1” does not have the role of %2 here, so the server will not start.</source>
        <translation>„%1“ hat hier nicht die Rolle %2, daher startet der Server nicht.</translation>
    </message>
    <message>
        <source>Check --as and DEADDROP_HOME.</source>
        <translation>Prüfen Sie --as und DEADDROP_HOME.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more of the kind “%1”.</source>
        <translation>
            <numerusform>…und %n weiterer der Art „%1“.</numerusform>
            <numerusform>…und %n weitere der Art „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Part of this machine&apos;s journal is damaged and was skipped. A sync fetches again whatever had been published.</source>
        <translation>Ein Teil des Journals dieses Rechners ist beschädigt und wurde übersprungen. Ein Abgleich holt alles Veröffentlichte erneut.</translation>
    </message>
    <message>
        <source>This machine&apos;s pin of the root key is missing or damaged, so nothing counts as cleared. Pin it again with “deaddrop join --root”.</source>
        <translation>Die festgelegte Wurzel dieses Rechners fehlt oder ist beschädigt, daher gilt nichts als freigegeben. Legen Sie sie mit „deaddrop join --root“ neu fest.</translation>
    </message>
    <message>
        <source>Among them: %1.</source>
        <translation>Darunter: %1.</translation>
    </message>
    <message>
        <source>%1 is not a valid name for a log, so it was not read. Epiq cannot open the board while it is there.</source>
        <translation>%1 ist kein gültiger Name für ein Log und wurde nicht gelesen. Solange die Datei da ist, kann Epiq das Board nicht öffnen.</translation>
    </message>
    <message>
        <source>%1 is too large or no ordinary file, so it was set aside.</source>
        <translation>%1 ist zu groß oder keine gewöhnliche Datei und wurde beiseitegelegt.</translation>
    </message>
    <message>
        <source>This machine keeps them, and the next sync puts them back.</source>
        <translation>Dieser Rechner hat sie noch; der nächste Abgleich stellt sie wieder her.</translation>
    </message>
    <message>
        <source>They have been put back.</source>
        <translation>Sie wurden wiederhergestellt.</translation>
    </message>
    <message>
        <source>%1 is from an older or newer Epiq than Deaddrop knows. Such lines are kept, and change nothing here.</source>
        <translation>%1 stammt von einem älteren oder neueren Epiq, als Deaddrop kennt. Solche Zeilen bleiben erhalten und ändern hier nichts.</translation>
    </message>
    <message>
        <source>%1 is corrupt and was skipped. The rest of the board is unaffected.</source>
        <translation>%1 ist beschädigt und wurde übersprungen. Der Rest des Boards ist nicht betroffen.</translation>
    </message>
    <message>
        <source>%1 is not a readable record, and grants nothing.</source>
        <translation>%1 ist kein lesbarer Eintrag und gewährt nichts.</translation>
    </message>
    <message>
        <source>%1 is a record of another project, and grants nothing.</source>
        <translation>%1 ist ein Eintrag eines anderen Projekts und gewährt nichts.</translation>
    </message>
    <message>
        <source>%1 has a bad signature, and grants nothing.</source>
        <translation>%1 hat eine falsche Signatur und gewährt nichts.</translation>
    </message>
    <message>
        <source>%1 is a record from a newer Deaddrop. It is kept, and grants nothing here.</source>
        <translation>%1 ist ein Eintrag eines neueren Deaddrop. Er bleibt erhalten und gewährt hier nichts.</translation>
    </message>
    <message>
        <source>%1 is a decision by a key that has no authority here, and grants nothing.</source>
        <translation>%1 ist die Entscheidung eines Schlüssels ohne Befugnis und gewährt nichts.</translation>
    </message>
    <message>
        <source>No attachment has that id.</source>
        <translation>Kein Anhang hat diese ID.</translation>
    </message>
    <message>
        <source>“deaddrop attachment list” shows them.</source>
        <translation>„deaddrop attachment list“ zeigt sie.</translation>
    </message>
    <message>
        <source>There is no file %1 that can be read.</source>
        <translation>Es gibt keine lesbare Datei %1.</translation>
    </message>
    <message>
        <source>Only whoever attached it may delete it.</source>
        <translation>Nur wer es angehängt hat, darf es löschen.</translation>
    </message>
    <message>
        <source>A person can quarantine it.</source>
        <translation>Eine Person kann es unter Quarantäne stellen.</translation>
    </message>
    <message>
        <source>The image has not arrived, or is not what its name says.</source>
        <translation>Das Bild ist nicht angekommen oder passt nicht zu seinem Namen.</translation>
    </message>
    <message>
        <source>Started the project</source>
        <translation>Projekt begonnen</translation>
    </message>
    <message>
        <source>Added a workspace</source>
        <translation>Arbeitsbereich hinzugefügt</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Neues Board</translation>
    </message>
    <message>
        <source>New lane</source>
        <translation>Neue Spalte</translation>
    </message>
    <message>
        <source>New issue</source>
        <translation>Neues Ticket</translation>
    </message>
    <message>
        <source>New field</source>
        <translation>Neues Feld</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Moved to</source>
        <translation>Verschoben nach</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Reopened in</source>
        <translation>Wieder geöffnet in</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Renumbered the order of</source>
        <translation>Neu nummerierte Reihenfolge von</translation>
    </message>
    <message>
        <source>Added a lane rule</source>
        <translation>Spaltenregel hinzugefügt</translation>
    </message>
    <message>
        <source>Removed a lane rule</source>
        <translation>Spaltenregel entfernt</translation>
    </message>
    <message>
        <source>New tag</source>
        <translation>Neues Tag</translation>
    </message>
    <message>
        <source>Deleted the tag</source>
        <translation>Tag gelöscht</translation>
    </message>
    <message>
        <source>Restored the tag</source>
        <translation>Tag wiederhergestellt</translation>
    </message>
    <message>
        <source>Tagged</source>
        <translation>Tag vergeben</translation>
    </message>
    <message>
        <source>Untagged</source>
        <translation>Tag entfernt</translation>
    </message>
    <message>
        <source>New goal</source>
        <translation>Neues Ziel</translation>
    </message>
    <message>
        <source>Renamed a goal</source>
        <translation>Ziel umbenannt</translation>
    </message>
    <message>
        <source>Goal description</source>
        <translation>Zielbeschreibung</translation>
    </message>
    <message>
        <source>Deleted the goal</source>
        <translation>Ziel gelöscht</translation>
    </message>
    <message>
        <source>Added to the goal</source>
        <translation>Zum Ziel hinzugefügt</translation>
    </message>
    <message>
        <source>Removed from the goal</source>
        <translation>Aus dem Ziel entfernt</translation>
    </message>
    <message>
        <source>New contributor</source>
        <translation>Neuer Mitwirkender</translation>
    </message>
    <message>
        <source>Renamed a contributor</source>
        <translation>Mitwirkenden umbenannt</translation>
    </message>
    <message>
        <source>Removed a contributor</source>
        <translation>Mitwirkenden entfernt</translation>
    </message>
    <message>
        <source>Restored the contributor</source>
        <translation>Mitwirkenden wiederhergestellt</translation>
    </message>
    <message>
        <source>Claimed the contributor</source>
        <translation>Mitwirkenden beansprucht</translation>
    </message>
    <message>
        <source>Linked an email address</source>
        <translation>E-Mail-Adresse verknüpft</translation>
    </message>
    <message>
        <source>Unlinked an email address</source>
        <translation>E-Mail-Adresse gelöst</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>Zugewiesen</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>Nicht zugewiesen</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Edited comment</source>
        <translation>Kommentar bearbeitet</translation>
    </message>
    <message>
        <source>Deleted a comment</source>
        <translation>Kommentar gelöscht</translation>
    </message>
    <message>
        <source>Attached</source>
        <translation>Angehängt</translation>
    </message>
    <message>
        <source>Deleted an attachment</source>
        <translation>Anhang gelöscht</translation>
    </message>
    <message>
        <source>Connected a repository</source>
        <translation>Repository verbunden</translation>
    </message>
    <message>
        <source>Changed a repository&apos;s settings</source>
        <translation>Einstellungen eines Repositorys geändert</translation>
    </message>
    <message>
        <source>Disconnected a repository</source>
        <translation>Repository getrennt</translation>
    </message>
    <message>
        <source>%1 of a lane</source>
        <translation>%1 einer Spalte</translation>
    </message>
    <message>
        <source>%1 of a board</source>
        <translation>%1 eines Boards</translation>
    </message>
    <message>
        <source>Unlinked: %1</source>
        <translation>Verknüpfung gelöst: %1</translation>
    </message>
    <message>
        <source>Linked: %1</source>
        <translation>Verknüpft: %1</translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <translation>%1 hält %2.</translation>
    </message>
    <message>
        <source>Take another issue; a person can release this one.</source>
        <translation>Nehmen Sie ein anderes Ticket; eine Person kann dieses freigeben.</translation>
    </message>
    <message>
        <source>%1 is closed.</source>
        <translation>%1 ist geschlossen.</translation>
    </message>
    <message>
        <source>Reopen it first.</source>
        <translation>Öffnen Sie es zuerst wieder.</translation>
    </message>
    <message>
        <source>The remote is out of reach, so the claim is provisional. The next sync confirms it, or says who was first.</source>
        <translation>Das Remote ist unerreichbar, die Übernahme also vorläufig. Der nächste Abgleich bestätigt sie oder sagt, wer zuerst da war.</translation>
    </message>
    <message>
        <source>You no longer hold %1: %2 took it or released it. Stop work on it, or claim it again.</source>
        <translation>Sie halten %1 nicht mehr: %2 hat es übernommen oder freigegeben. Beenden Sie die Arbeit daran, oder übernehmen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 (unproven)</source>
        <translation>%1 (unbewiesen)</translation>
    </message>
    <message>
        <source>No fetched commit has the id “%1”.</source>
        <translation>Kein abgerufener Commit hat die ID „%1“.</translation>
    </message>
    <message>
        <source>Give at least seven characters, and run “deaddrop repo fetch” if it is new.</source>
        <translation>Geben Sie mindestens sieben Zeichen an, und führen Sie „deaddrop repo fetch“ aus, falls er neu ist.</translation>
    </message>
    <message>
        <source>Several commits start with “%1”.</source>
        <translation>Mehrere Commits beginnen mit „%1“.</translation>
    </message>
    <message>
        <source>Give more of the id.</source>
        <translation>Geben Sie mehr von der ID an.</translation>
    </message>
    <message>
        <source>Changes CI or the build</source>
        <translation>Ändert CI oder Build</translation>
    </message>
    <message>
        <source>Changes dependencies</source>
        <translation>Ändert Abhängigkeiten</translation>
    </message>
    <message>
        <source>Deletes tests</source>
        <translation>Löscht Tests</translation>
    </message>
    <message>
        <source>Skips tests</source>
        <translation>Überspringt Tests</translation>
    </message>
    <message>
        <source>Has invisible characters</source>
        <translation>Hat unsichtbare Zeichen</translation>
    </message>
    <message>
        <source>Made executable</source>
        <translation>Ausführbar gemacht</translation>
    </message>
    <message>
        <source>A symbolic link</source>
        <translation>Ein symbolischer Link</translation>
    </message>
    <message>
        <source>The state branch of %1 holds no board.</source>
        <translation>Der Status-Branch von %1 enthält kein Board.</translation>
    </message>
    <message>
        <source>%1 has no board of its own that this machine has fetched.</source>
        <translation>%1 hat kein eigenes Board, das dieser Rechner abgerufen hat.</translation>
    </message>
    <message>
        <source>If it should have one, run “deaddrop repo fetch”.</source>
        <translation>Sollte es eines haben, führen Sie „deaddrop repo fetch“ aus.</translation>
    </message>
    <message>
        <source>The workflow repository is always linked, and has no settings.</source>
        <translation>Das Workflow-Repository ist immer verknüpft und hat keine Einstellungen.</translation>
    </message>
    <message>
        <source>A label is up to 24 letters, digits, dots, hyphens and underscores, starting with a letter or a digit.</source>
        <translation>Ein Label hat bis zu 24 Buchstaben, Ziffern, Punkte, Binde- und Unterstriche und beginnt mit Buchstabe oder Ziffer.</translation>
    </message>
    <message>
        <source>“since” is “board”, “all”, or a date such as 2027-01-15.</source>
        <translation>„since“ ist „board“, „all“ oder ein Datum wie 2027-01-15.</translation>
    </message>
    <message>
        <source>Another repository has the label “%1”.</source>
        <translation>Ein anderes Repository hat das Label „%1“.</translation>
    </message>
    <message>
        <source>Choose another label.</source>
        <translation>Wählen Sie ein anderes Label.</translation>
    </message>
    <message>
        <source>A project can have %1 connected repositories.</source>
        <translation>Ein Projekt kann %1 verbundene Repositorys haben.</translation>
    </message>
    <message>
        <source>Remove one that you no longer need.</source>
        <translation>Entfernen Sie eines, das Sie nicht mehr brauchen.</translation>
    </message>
    <message>
        <source>The workflow repository is always linked.</source>
        <translation>Das Workflow-Repository ist immer verknüpft.</translation>
    </message>
    <message>
        <source>It is not fetched, because no person has approved its address.</source>
        <translation>Es wird nicht abgerufen, weil niemand seine Adresse genehmigt hat.</translation>
    </message>
    <message>
        <source>Approve it in the inbox, or allow it on this machine.</source>
        <translation>Genehmigen Sie es im Eingang, oder erlauben Sie es auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Allow it on this machine if you trust the address.</source>
        <translation>Erlauben Sie es auf diesem Rechner, wenn Sie der Adresse vertrauen.</translation>
    </message>
    <message>
        <source>Only the first %1 connected repositories are fetched.</source>
        <translation>Nur die ersten %1 verbundenen Repositorys werden abgerufen.</translation>
    </message>
    <message>
        <source>No linked repository is called “%1”.</source>
        <translation>Kein verknüpftes Repository heißt „%1“.</translation>
    </message>
    <message>
        <source>“deaddrop repo list” shows them.</source>
        <translation>„deaddrop repo list“ zeigt sie.</translation>
    </message>
    <message>
        <source>Left out, because several issues have the ref that they name: %1. Attach them by hand.</source>
        <translation>Ausgelassen, weil mehrere Tickets das genannte Kürzel haben: %1. Ordnen Sie sie selbst zu.</translation>
    </message>
    <message>
        <source>%1 is left out, because the copy of %2 ends there. Deepen it to see what that commit changed.</source>
        <translation>%1 fehlt, weil die Kopie von %2 dort endet. Rufen Sie Älteres ab, um die Änderungen dieses Commits zu sehen.</translation>
    </message>
    <message>
        <source>Fetch %1 again, which replaces our copy of it.</source>
        <translation>Rufen Sie %1 erneut ab; das ersetzt unsere Kopie.</translation>
    </message>
    <message>
        <source>Too many files changed in %1, so some are left out. Look at one commit at a time.</source>
        <translation>In %1 wurden zu viele Dateien geändert, einige fehlen daher. Sehen Sie sich die Commits einzeln an.</translation>
    </message>
    <message>
        <source>That is not a ref.</source>
        <translation>Das ist kein Kürzel.</translation>
    </message>
    <message>
        <source>One end of a link must be an issue of this project.</source>
        <translation>Ein Ende einer Verknüpfung muss ein Ticket dieses Projekts sein.</translation>
    </message>
    <message>
        <source>Make that link in the project that the issues belong to.</source>
        <translation>Legen Sie die Verknüpfung im Projekt dieser Tickets an.</translation>
    </message>
    <message>
        <source>No single decision has the id “%1”.</source>
        <translation>Keine eindeutige Entscheidung hat die ID „%1“.</translation>
    </message>
    <message>
        <source>Use an id from “deaddrop relay history”.</source>
        <translation>Verwenden Sie eine ID aus „deaddrop relay history“.</translation>
    </message>
    <message>
        <source>Relay %1 has already been decided.</source>
        <translation>Übergabe %1 ist schon entschieden.</translation>
    </message>
    <message>
        <source>List the relays again to see what is still waiting.</source>
        <translation>Listen Sie die Übergaben neu auf, um zu sehen, was noch wartet.</translation>
    </message>
    <message>
        <source>The gatekeeper that wrote this has been revoked.</source>
        <translation>Der Gatekeeper, der dies schrieb, wurde widerrufen.</translation>
    </message>
    <message>
        <source>Reject the relay.</source>
        <translation>Lehnen Sie die Übergabe ab.</translation>
    </message>
    <message>
        <source>Only an issue&apos;s title, description or comment can be edited.</source>
        <translation>Nur Titel, Beschreibung oder Kommentar eines Tickets lassen sich bearbeiten.</translation>
    </message>
    <message numerus="yes">
        <source>Policy wants %n auditor pass(es), and no block, before this relay is approved.</source>
        <translation>
            <numerusform>Die Richtlinie verlangt vor der Genehmigung das Okay von %n Prüfer und keine Sperre.</numerusform>
            <numerusform>Die Richtlinie verlangt vor der Genehmigung das Okay von %n Prüfern und keine Sperre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wait for the auditors, or override with a reason, which is recorded.</source>
        <translation>Warten Sie auf die Prüfer, oder überstimmen Sie sie mit einem Grund, der festgehalten wird.</translation>
    </message>
    <message>
        <source>The gatekeeper already has an issue with the ref %1.</source>
        <translation>Der Gatekeeper hat schon ein Ticket mit dem Kürzel %1.</translation>
    </message>
    <message>
        <source>Reject this one.</source>
        <translation>Lehnen Sie dieses ab.</translation>
    </message>
    <message>
        <source>An edit names no text of this relay, so nothing was approved.</source>
        <translation>Eine Bearbeitung nennt keinen Text dieser Übergabe, daher wurde nichts genehmigt.</translation>
    </message>
    <message>
        <source>The “git” program was not found. Only folders work as remotes without it.</source>
        <translation>Das Programm „git“ wurde nicht gefunden. Ohne es taugen nur Ordner als Remote.</translation>
    </message>
    <message>
        <source>Git %1 is older than 2.39, the oldest that Deaddrop is tested with.</source>
        <translation>Git %1 ist älter als 2.39, die älteste mit Deaddrop getestete Version.</translation>
    </message>
    <message>
        <source>Git %1 is installed.</source>
        <translation>Git %1 ist installiert.</translation>
    </message>
    <message>
        <source>The project is tied to %1, and this repository points elsewhere.</source>
        <translation>Das Projekt ist an %1 gebunden, dieses Repository zeigt aber woandershin.</translation>
    </message>
    <message>
        <source>%1 did not answer within 20 seconds.</source>
        <translation>%1 hat nicht binnen 20 Sekunden geantwortet.</translation>
    </message>
    <message>
        <source>Check the network and any proxy.</source>
        <translation>Prüfen Sie Netzwerk und Proxy.</translation>
    </message>
    <message>
        <source>%1 answers, but does not have all that this machine has written.</source>
        <translation>%1 antwortet, hat aber nicht alles, was dieser Rechner geschrieben hat.</translation>
    </message>
    <message>
        <source>Run “deaddrop sync”, which also says if pushes are refused.</source>
        <translation>Führen Sie „deaddrop sync“ aus; das meldet auch abgelehnte Pushes.</translation>
    </message>
    <message>
        <source>%1 answers, and has everything.</source>
        <translation>%1 antwortet und hat alles.</translation>
    </message>
    <message>
        <source>Run “deaddrop join” with the root&apos;s fingerprint.</source>
        <translation>Führen Sie „deaddrop join“ mit dem Fingerabdruck der Wurzel aus.</translation>
    </message>
    <message>
        <source>The key is damaged.</source>
        <translation>Der Schlüssel ist beschädigt.</translation>
    </message>
    <message>
        <source>Restore it from a backup.</source>
        <translation>Stellen Sie ihn aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Other users can read %1.</source>
        <translation>Andere Benutzer können %1 lesen.</translation>
    </message>
    <message>
        <source>Make it readable by you alone, and have the key revoked if they may have.</source>
        <translation>Machen Sie die Datei nur für sich lesbar, und lassen Sie den Schlüssel widerrufen, falls sie gelesen wurde.</translation>
    </message>
    <message>
        <source>This identity&apos;s key has been revoked.</source>
        <translation>Der Schlüssel dieser Identität wurde widerrufen.</translation>
    </message>
    <message>
        <source>Run “deaddrop join”, or “deaddrop init” if nobody has protected it yet.</source>
        <translation>Führen Sie „deaddrop join“ aus, oder „deaddrop init“, falls es noch niemand geschützt hat.</translation>
    </message>
    <message>
        <source>Run “deaddrop join”, and ask an owner to enrol it.</source>
        <translation>Führen Sie „deaddrop join“ aus, und bitten Sie einen Eigentümer um Aufnahme.</translation>
    </message>
    <message>
        <source>Part of the journal in %1 is damaged.</source>
        <translation>Ein Teil des Journals in %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Sync, which brings back whatever was published, and check the disk.</source>
        <translation>Gleichen Sie ab, um alles Veröffentlichte zurückzuholen, und prüfen Sie den Datenträger.</translation>
    </message>
    <message>
        <source>“deaddrop verify” lists every fault.</source>
        <translation>„deaddrop verify“ nennt jeden Fehler.</translation>
    </message>
    <message>
        <source>The disk of %1 has less than 100 MiB free.</source>
        <translation>Der Datenträger von %1 hat weniger als 100 MiB frei.</translation>
    </message>
    <message>
        <source>Make room, or writes will be refused.</source>
        <translation>Schaffen Sie Platz, sonst wird das Schreiben verweigert.</translation>
    </message>
    <message>
        <source>%1 is whole and writable.</source>
        <translation>%1 ist intakt und beschreibbar.</translation>
    </message>
    <message>
        <source>%1 signed something at %2, which by this machine&apos;s clock is in the future.</source>
        <translation>%1 hat um %2 etwas signiert, nach der Uhr dieses Rechners in der Zukunft.</translation>
    </message>
    <message>
        <source>Set whichever clock is wrong. Nothing is lost, but claims may look stale or last too long.</source>
        <translation>Stellen Sie die falsche Uhr richtig. Nichts geht verloren, doch Übernahmen können verwaist wirken oder zu lange gelten.</translation>
    </message>
    <message>
        <source>No member&apos;s clock is ahead of this one.</source>
        <translation>Die Uhr keines Mitglieds geht dieser voraus.</translation>
    </message>
    <message>
        <source>No single member or request has the key “%1”.</source>
        <translation>Kein eindeutiges Mitglied und keine Anfrage hat den Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>Sync, then copy a fingerprint from “deaddrop member list”.</source>
        <translation>Gleichen Sie ab, und kopieren Sie einen Fingerabdruck aus „deaddrop member list“.</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>A new issue takes at most %1 tags and %1 assignees.</source>
        <translation>Ein neues Ticket nimmt höchstens %1 Tags und %1 Zuständige.</translation>
    </message>
    <message>
        <source>An issue cannot be linked to itself.</source>
        <translation>Ein Ticket lässt sich nicht mit sich selbst verknüpfen.</translation>
    </message>
    <message>
        <source>This draft was written by a newer Deaddrop.</source>
        <translation>Dieser Entwurf stammt von einem neueren Deaddrop.</translation>
    </message>
    <message>
        <source>The key file %1 is damaged.</source>
        <translation>Die Schlüsseldatei %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>The name “%1” has invisible characters.</source>
        <translation>Der Name „%1“ enthält unsichtbare Zeichen.</translation>
    </message>
    <message>
        <source>No single relay has the id “%1”.</source>
        <translation>Keine eindeutige Übergabe hat die ID „%1“.</translation>
    </message>
    <message>
        <source>List the relays again, and use an id from that list.</source>
        <translation>Listen Sie die Übergaben neu auf, und verwenden Sie eine ID daraus.</translation>
    </message>
    <message>
        <source>Fetching…</source>
        <translation>Wird abgerufen…</translation>
    </message>
    <message>
        <source>%1 holds no Deaddrop or Epiq project.</source>
        <translation>%1 enthält kein Deaddrop- oder Epiq-Projekt.</translation>
    </message>
    <message>
        <source>Start one there with “deaddrop init”.</source>
        <translation>Beginnen Sie dort eines mit „deaddrop init“.</translation>
    </message>
    <message>
        <source>The first use of a project needs its remote. Check the address and the network.</source>
        <translation>Die erste Nutzung eines Projekts braucht sein Remote. Prüfen Sie Adresse und Netzwerk.</translation>
    </message>
    <message>
        <source>The repository is bare, so it has nowhere to keep .epiq/project.json.</source>
        <translation>Das Repository ist bare und hat keinen Platz für .epiq/project.json.</translation>
    </message>
    <message>
        <source>A gatekeeper may not use “%1”.</source>
        <translation>Ein Gatekeeper darf „%1“ nicht verwenden.</translation>
    </message>
    <message>
        <source>Only a gatekeeper may use “%1”.</source>
        <translation>Nur ein Gatekeeper darf „%1“ verwenden.</translation>
    </message>
    <message>
        <source>“%1” needs a protected project whose root this machine has confirmed.</source>
        <translation>„%1“ braucht ein geschütztes Projekt, dessen Wurzel dieser Rechner bestätigt hat.</translation>
    </message>
    <message>
        <source>Only an auditor may use “%1”.</source>
        <translation>Nur ein Prüfer darf „%1“ verwenden.</translation>
    </message>
    <message>
        <source>Only an owner or an approver may use “%1”.</source>
        <translation>Nur Eigentümer und Genehmiger dürfen „%1“ verwenden.</translation>
    </message>
    <message>
        <source>Only an owner may use “%1”.</source>
        <translation>Nur ein Eigentümer darf „%1“ verwenden.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number, 0 or more.</source>
        <translation>„%1“ muss eine ganze Zahl ab 0 sein.</translation>
    </message>
    <message>
        <source>“%1” must be a list of texts.</source>
        <translation>„%1“ muss eine Liste von Texten sein.</translation>
    </message>
    <message>
        <source>“%1” must be text.</source>
        <translation>„%1“ muss Text sein.</translation>
    </message>
    <message>
        <source>There is no argument “%1”.</source>
        <translation>Es gibt kein Argument „%1“.</translation>
    </message>
    <message>
        <source>“%1” is required.</source>
        <translation>„%1“ ist erforderlich.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>„%1“ muss eines davon sein: %2.</translation>
    </message>
    <message>
        <source>There is no operation “%1”.</source>
        <translation>Es gibt keinen Vorgang „%1“.</translation>
    </message>
    <message>
        <source>%1 (pushing to %2)</source>
        <translation>%1 (Push nach %2)</translation>
    </message>
    <message>
        <source>This project is tied to %1, but this repository points to %2, so nothing was sent.</source>
        <translation>Dieses Projekt ist an %1 gebunden, das Repository zeigt aber auf %2; nichts wurde gesendet.</translation>
    </message>
    <message>
        <source>Saved, but not published yet. %1</source>
        <translation>Gespeichert, aber noch nicht veröffentlicht. %1</translation>
    </message>
    <message>
        <source>“is:%1” is not a filter.</source>
        <translation>„is:%1“ ist kein Filter.</translation>
    </message>
    <message>
        <source>After “is:” use one of: %1.</source>
        <translation>Nach „is:“ steht eines von: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a time.</source>
        <translation>„%1“ ist keine Zeitangabe.</translation>
    </message>
    <message>
        <source>Uses the name of %1, whose key is revoked</source>
        <translation>Verwendet den Namen von %1, dessen Schlüssel widerrufen ist</translation>
    </message>
    <message>
        <source>Uses the name of %1, without their key</source>
        <translation>Verwendet den Namen von %1 ohne dessen Schlüssel</translation>
    </message>
    <message>
        <source>an unknown key</source>
        <translation>ein unbekannter Schlüssel</translation>
    </message>
    <message>
        <source>No longer applies</source>
        <translation>Gilt nicht mehr</translation>
    </message>
    <message>
        <source>As drafted</source>
        <translation>Wie entworfen</translation>
    </message>
    <message>
        <source>Already so: %1</source>
        <translation>Schon so: %1</translation>
    </message>
    <message>
        <source>A sandbox policy cannot be limited to “%1”.</source>
        <translation>Eine Sandbox-Richtlinie lässt sich nicht auf „%1“ beschränken.</translation>
    </message>
    <message>
        <source>Give the repository&apos;s plain https address, with no user name, password or wildcard.</source>
        <translation>Geben Sie die einfache https-Adresse an, ohne Benutzername, Passwort oder Platzhalter.</translation>
    </message>
    <message>
        <source>For “openshell sandbox create --policy”. It has not been loaded into OpenShell itself, so check it there.</source>
        <translation>Für „openshell sandbox create --policy“. Sie wurde nicht in OpenShell selbst geladen; prüfen Sie sie dort.</translation>
    </message>
    <message>
        <source>Add this to the agent&apos;s own instructions.</source>
        <translation>Zu den Anweisungen des Agenten hinzufügen.</translation>
    </message>
    <message>
        <source>The gatekeeper&apos;s MCP client entry. It refuses to start in any other role.</source>
        <translation>Der MCP-Client-Eintrag des Gatekeepers. In jeder anderen Rolle startet er nicht.</translation>
    </message>
    <message>
        <source>There is no identity “%1” for this project, and a machine that holds a gatekeeper makes none by itself.</source>
        <translation>Es gibt keine Identität „%1“ für dieses Projekt, und ein Rechner mit Gatekeeper legt von selbst keine an.</translation>
    </message>
    <message>
        <source>An owner can add it with “deaddrop member add”.</source>
        <translation>Ein Eigentümer kann sie mit „deaddrop member add“ hinzufügen.</translation>
    </message>
    <message>
        <source>An MCP session never acts as a person.</source>
        <translation>Eine MCP-Sitzung handelt nie als Person.</translation>
    </message>
    <message>
        <source>Give the agent a name of its own with --as.</source>
        <translation>Geben Sie dem Agenten mit --as einen eigenen Namen.</translation>
    </message>
    <message>
        <source>“%1” is a gatekeeper, and its key is not in this home.</source>
        <translation>„%1“ ist ein Gatekeeper, und sein Schlüssel liegt nicht in diesem Datenordner.</translation>
    </message>
    <message>
        <source>Check DEADDROP_HOME.</source>
        <translation>Prüfen Sie DEADDROP_HOME.</translation>
    </message>
    <message>
        <source>This gatekeeper has no confirmed root or does not have its role, so it is shown nothing.</source>
        <translation>Dieser Gatekeeper hat keine bestätigte Wurzel oder nicht seine Rolle, daher sieht er nichts.</translation>
    </message>
    <message>
        <source>A person on this machine can see why with “deaddrop status”.</source>
        <translation>Eine Person an diesem Rechner sieht den Grund mit „deaddrop status“.</translation>
    </message>
    <message>
        <source>Git&apos;s user.name, “%1”, is already an agent&apos;s name here.</source>
        <translation>Gits user.name, „%1“, ist hier schon der Name eines Agenten.</translation>
    </message>
    <message>
        <source>Act as that agent with --as, or set another user.name.</source>
        <translation>Handeln Sie mit --as als dieser Agent, oder setzen Sie einen anderen user.name.</translation>
    </message>
    <message>
        <source>Your key has a passphrase.</source>
        <translation>Ihr Schlüssel hat eine Passphrase.</translation>
    </message>
    <message>
        <source>Enter it when asked in a terminal, or set DEADDROP_PASSPHRASE.</source>
        <translation>Geben Sie sie auf Nachfrage im Terminal ein, oder setzen Sie DEADDROP_PASSPHRASE.</translation>
    </message>
    <message>
        <source>A gatekeeper sees only the present board.</source>
        <translation>Ein Gatekeeper sieht nur das aktuelle Board.</translation>
    </message>
    <message>
        <source>This change needs a line of over 32 MiB, which other machines would set aside, so nothing was written.</source>
        <translation>Diese Änderung braucht eine Zeile über 32 MiB, die andere Rechner beiseitelegen würden; nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>A deletion cannot be undone.</source>
        <translation>Eine Löschung lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>That would put your name to text that nobody has approved.</source>
        <translation>Das würde Ihren Namen unter einen nicht genehmigten Text setzen.</translation>
    </message>
    <message>
        <source>The issue&apos;s history has it, if you want to copy it back.</source>
        <translation>Er steht im Verlauf des Tickets, falls Sie ihn zurückkopieren wollen.</translation>
    </message>
    <message>
        <source>“%1” has been used since, so it stays.</source>
        <translation>„%1“ wurde inzwischen verwendet und bleibt daher.</translation>
    </message>
    <message>
        <source>The lane that it came from is gone.</source>
        <translation>Die frühere Spalte gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>“%1” is not the hash of a change of yours.</source>
        <translation>„%1“ ist nicht der Hash einer Ihrer Änderungen.</translation>
    </message>
    <message>
        <source>“deaddrop log --json” gives the hashes.</source>
        <translation>„deaddrop log --json“ nennt die Hashes.</translation>
    </message>
    <message>
        <source>It has been changed again since, so there is nothing to undo.</source>
        <translation>Es wurde inzwischen erneut geändert; es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Auditors judge inbound relays only.</source>
        <translation>Prüfer beurteilen nur eingehende Übergaben.</translation>
    </message>
    <message>
        <source>There are fewer auditors than that, so every approval will be an override.</source>
        <translation>Es gibt weniger Prüfer, daher wird jede Genehmigung ein Überstimmen sein.</translation>
    </message>
    <message>
        <source>Policy does not allow approving status changes automatically.</source>
        <translation>Die Richtlinie erlaubt keine automatische Genehmigung von Statusänderungen.</translation>
    </message>
    <message>
        <source>That board has a lane “%1” already.</source>
        <translation>Dieses Board hat schon eine Spalte „%1“.</translation>
    </message>
    <message>
        <source>Only a person may take a commit off an issue.</source>
        <translation>Nur eine Person darf einen Commit von einem Ticket lösen.</translation>
    </message>
    <message>
        <source>“%1” is not among the changed files.</source>
        <translation>„%1“ gehört nicht zu den geänderten Dateien.</translation>
    </message>
    <message>
        <source>“deaddrop diff --stat” lists them.</source>
        <translation>„deaddrop diff --stat“ nennt sie.</translation>
    </message>
    <message>
        <source>Give a line such as 12, or lines such as 12-15, from 1 to %1.</source>
        <translation>Geben Sie eine Zeile wie 12 oder Zeilen wie 12-15 an, von 1 bis %1.</translation>
    </message>
    <message>
        <source>%1 can put private data on the board, and %2 can read it there and send it out. No person stands between agents.</source>
        <translation>%1 kann private Daten aufs Board stellen, und %2 kann sie dort lesen und hinaussenden. Zwischen Agenten steht keine Person.</translation>
    </message>
    <message>
        <source>The workflow repository also holds code. Whoever may push a report may push code there too, since a sandbox cannot limit pushes to one branch. Give the workflow a repository of its own.</source>
        <translation>Das Workflow-Repository enthält auch Code. Wer einen Bericht pushen darf, darf dort auch Code pushen, denn eine Sandbox kann Pushes nicht auf einen Branch beschränken. Geben Sie dem Workflow ein eigenes Repository.</translation>
    </message>
    <message>
        <source>Agents&apos; status changes reach %1 with nobody looking, and it has private data and a way out.</source>
        <translation>Statusänderungen der Agenten erreichen %1 unbeobachtet, und dort gibt es private Daten und einen Weg nach außen.</translation>
    </message>
    <message>
        <source>%1 has private data and a way out, and reads the whole board with no person in between.</source>
        <translation>%1 hat private Daten und einen Weg nach außen und liest das ganze Board ohne eine Person dazwischen.</translation>
    </message>
    <message>
        <source>The key of %1 is on the gatekeeper&apos;s machine. An agent that can run commands here is outside the gate.</source>
        <translation>Der Schlüssel von %1 liegt auf dem Rechner des Gatekeepers. Ein Agent, der hier Befehle ausführen kann, umgeht die Schleuse.</translation>
    </message>
    <message>
        <source>Members declare for themselves, and owners for anyone.</source>
        <translation>Mitglieder machen Angaben für sich selbst, Eigentümer für alle.</translation>
    </message>
    <message>
        <source>Someone has already protected this project.</source>
        <translation>Jemand hat dieses Projekt schon geschützt.</translation>
    </message>
    <message>
        <source>The board has changed since the preview.</source>
        <translation>Das Board hat sich seit der Vorschau geändert.</translation>
    </message>
    <message>
        <source>Preview it again.</source>
        <translation>Sehen Sie die Vorschau erneut an.</translation>
    </message>
    <message>
        <source>--epiq writes into a work tree, and this repository is bare.</source>
        <translation>--epiq schreibt in einen Worktree, dieses Repository ist aber bare.</translation>
    </message>
    <message>
        <source>Joining needs the root&apos;s fingerprint.</source>
        <translation>Zum Beitreten ist der Fingerabdruck der Wurzel nötig.</translation>
    </message>
    <message>
        <source>Get it, or an invitation, from an owner, and pass it as --root.</source>
        <translation>Holen Sie ihn oder eine Einladung von einem Eigentümer, und übergeben Sie ihn mit --root.</translation>
    </message>
    <message>
        <source>This machine has pinned another root for this project: %1.</source>
        <translation>Dieser Rechner hat für dieses Projekt eine andere Wurzel festgelegt: %1.</translation>
    </message>
    <message>
        <source>This project has no root with the fingerprint %1, so nothing was pinned.</source>
        <translation>Dieses Projekt hat keine Wurzel mit dem Fingerabdruck %1; nichts wurde festgelegt.</translation>
    </message>
    <message>
        <source>Check it with the owner who gave it to you.</source>
        <translation>Fragen Sie bei dem Eigentümer nach, von dem Sie ihn haben.</translation>
    </message>
    <message>
        <source>Run “deaddrop init” or “deaddrop join”.</source>
        <translation>Führen Sie „deaddrop init“ oder „deaddrop join“ aus.</translation>
    </message>
    <message>
        <source>No goal is called “%1”.</source>
        <translation>Kein Ziel heißt „%1“.</translation>
    </message>
    <message>
        <source>“deaddrop goal list” shows them.</source>
        <translation>„deaddrop goal list“ zeigt sie.</translation>
    </message>
    <message>
        <source>No issue, and no goal with issues, is called “%1”.</source>
        <translation>Kein Ticket und kein Ziel mit Tickets heißt „%1“.</translation>
    </message>
    <message>
        <source>Passes required: %1. Status changes are approved automatically.</source>
        <translation>Nötige Prüfungen: %1. Statusänderungen werden automatisch genehmigt.</translation>
    </message>
    <message>
        <source>Passes required: %1.</source>
        <translation>Nötige Prüfungen: %1.</translation>
    </message>
    <message>
        <source>That decision is no approval, or has been withdrawn already.</source>
        <translation>Diese Entscheidung ist keine Genehmigung oder schon zurückgezogen.</translation>
    </message>
    <message>
        <source>That decision keeps nothing off the board.</source>
        <translation>Diese Entscheidung hält nichts vom Board fern.</translation>
    </message>
    <message>
        <source>Texts over our limits were continued in the description or in comments: %1.</source>
        <translation>Zu lange Texte wurden in der Beschreibung oder in Kommentaren fortgesetzt: %1.</translation>
    </message>
    <message>
        <source>The file is over 256 MiB.</source>
        <translation>Die Datei ist größer als 256 MiB.</translation>
    </message>
    <message>
        <source>Import it in parts.</source>
        <translation>Importieren Sie sie in Teilen.</translation>
    </message>
    <message>
        <source>Say what to change.</source>
        <translation>Geben Sie an, was geändert werden soll.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 gibt es schon.</translation>
    </message>
    <message>
        <source>The folder of %1 does not exist.</source>
        <translation>Den Ordner von %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Choose a new file, somewhere no sandbox can read.</source>
        <translation>Wählen Sie eine neue Datei an einem Ort, den keine Sandbox lesen kann.</translation>
    </message>
    <message>
        <source>The backup has no passphrase, so whoever reads the file can act as you.</source>
        <translation>Die Sicherung hat keine Passphrase; wer die Datei liest, kann als Sie handeln.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a backup of a Deaddrop key.</source>
        <translation>%1 lässt sich nicht als Sicherung eines Deaddrop-Schlüssels lesen.</translation>
    </message>
    <message>
        <source>%1 belongs to another project, or to another root.</source>
        <translation>%1 gehört zu einem anderen Projekt oder einer anderen Wurzel.</translation>
    </message>
    <message>
        <source>The backup has a passphrase.</source>
        <translation>Die Sicherung hat eine Passphrase.</translation>
    </message>
    <message>
        <source>The key in %1 is damaged.</source>
        <translation>Der Schlüssel in %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>The name “%1” could be mistaken for that of %2 (%3).</source>
        <translation>Der Name „%1“ ließe sich mit dem von %2 (%3) verwechseln.</translation>
    </message>
    <message>
        <source>Choose another name, or change the role with “deaddrop member approve”.</source>
        <translation>Wählen Sie einen anderen Namen, oder ändern Sie die Rolle mit „deaddrop member approve“.</translation>
    </message>
    <message>
        <source>%1 has been a gatekeeper&apos;s name on this machine.</source>
        <translation>%1 war auf diesem Rechner der Name eines Gatekeepers.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>That key has been revoked, which is permanent.</source>
        <translation>Dieser Schlüssel wurde endgültig widerrufen.</translation>
    </message>
    <message>
        <source>Have a new key join.</source>
        <translation>Lassen Sie einen neuen Schlüssel beitreten.</translation>
    </message>
    <message>
        <source>The budget is at least %1 bytes.</source>
        <translation>Das Budget beträgt mindestens %1 Bytes.</translation>
    </message>
    <message>
        <source>No member is called “%1”.</source>
        <translation>Kein Mitglied heißt „%1“.</translation>
    </message>
    <message>
        <source>Give a member&apos;s name or fingerprint, or “unverified” for all that nobody has signed.</source>
        <translation>Geben Sie Namen oder Fingerabdruck eines Mitglieds an, oder „unverified“ für alles Unsignierte.</translation>
    </message>
    <message>
        <source>Name either lines, or an author and perhaps a time.</source>
        <translation>Nennen Sie entweder Zeilen oder einen Autor und eventuell eine Zeit.</translation>
    </message>
    <message>
        <source>No line has the hash or id “%1”.</source>
        <translation>Keine Zeile hat den Hash oder die ID „%1“.</translation>
    </message>
    <message>
        <source>“deaddrop log --json” has both.</source>
        <translation>„deaddrop log --json“ nennt beides.</translation>
    </message>
    <message>
        <source>Give a later time.</source>
        <translation>Geben Sie eine spätere Zeit an.</translation>
    </message>
    <message>
        <source>--text needs one relay that has text and has not changed since it was listed.</source>
        <translation>--text braucht genau eine Übergabe mit Text, die sich seit dem Auflisten nicht geändert hat.</translation>
    </message>
    <message>
        <source>List the relays again.</source>
        <translation>Listen Sie die Übergaben neu auf.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Only the person at this machine may allow an address.</source>
        <translation>Nur die Person an diesem Rechner darf eine Adresse erlauben.</translation>
    </message>
    <message>
        <source>A person approved this link, so it stays until one approves its removal.</source>
        <translation>Eine Person hat diese Verknüpfung genehmigt; sie bleibt, bis eine ihr Entfernen genehmigt.</translation>
    </message>
    <message>
        <source>Choose a new folder; nothing was written.</source>
        <translation>Wählen Sie einen neuen Ordner; nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>“%1” still holds issues.</source>
        <translation>„%1“ enthält noch Tickets.</translation>
    </message>
    <message>
        <source>Move or close them first.</source>
        <translation>Verschieben oder schließen Sie diese zuerst.</translation>
    </message>
    <message>
        <source>The project has not been started.</source>
        <translation>Das Projekt wurde noch nicht begonnen.</translation>
    </message>
    <message>
        <source>Run “deaddrop init”.</source>
        <translation>Führen Sie „deaddrop init“ aus.</translation>
    </message>
    <message>
        <source>There is a board “%1” already.</source>
        <translation>Es gibt schon ein Board „%1“.</translation>
    </message>
    <message>
        <source>A lane called Done counts as done until another is marked so.</source>
        <translation>Eine Spalte namens Done gilt als fertig, bis eine andere so markiert wird.</translation>
    </message>
    <message>
        <source>Rename it, or mark another lane.</source>
        <translation>Benennen Sie sie um, oder markieren Sie eine andere Spalte.</translation>
    </message>
    <message>
        <source>No tag is called “%1”.</source>
        <translation>Kein Tag heißt „%1“.</translation>
    </message>
    <message>
        <source>No deleted tag is called “%1”.</source>
        <translation>Kein gelöschtes Tag heißt „%1“.</translation>
    </message>
    <message>
        <source>No comment has that id.</source>
        <translation>Kein Kommentar hat diese ID.</translation>
    </message>
    <message>
        <source>“deaddrop issue show --json” gives the ids.</source>
        <translation>„deaddrop issue show --json“ nennt die IDs.</translation>
    </message>
    <message>
        <source>Only a person may confirm a new remote.</source>
        <translation>Nur eine Person darf ein neues Remote bestätigen.</translation>
    </message>
    <message>
        <source>%1 filed %2</source>
        <translation>%1 legte %2 an</translation>
    </message>
    <message>
        <source>%1 renamed %2</source>
        <translation>%1 benannte %2 um</translation>
    </message>
    <message>
        <source>%1 described %2</source>
        <translation>%1 beschrieb %2</translation>
    </message>
    <message>
        <source>%1 moved %2 to %3</source>
        <translation>%1 verschob %2 nach %3</translation>
    </message>
    <message>
        <source>%1 closed %2</source>
        <translation>%1 schloss %2</translation>
    </message>
    <message>
        <source>%1 reopened %2</source>
        <translation>%1 öffnete %2 wieder</translation>
    </message>
    <message>
        <source>%1 tagged %2 as %3</source>
        <translation>%1 gab %2 das Tag %3</translation>
    </message>
    <message>
        <source>%1 took the tag %3 off %2</source>
        <translation>%1 entfernte das Tag %3 von %2</translation>
    </message>
    <message>
        <source>%1 put %2 in the goal %3</source>
        <translation>%1 ordnete %2 dem Ziel %3 zu</translation>
    </message>
    <message>
        <source>%1 took %2 out of the goal %3</source>
        <translation>%1 nahm %2 aus dem Ziel %3</translation>
    </message>
    <message>
        <source>%1 assigned %2 to %3</source>
        <translation>%1 wies %2 an %3 zu</translation>
    </message>
    <message>
        <source>%1 took %3 off %2</source>
        <translation>%1 zog %3 von %2 ab</translation>
    </message>
    <message>
        <source>%1 commented on %2</source>
        <translation>%1 kommentierte %2</translation>
    </message>
    <message>
        <source>%1 edited a comment on %2</source>
        <translation>%1 bearbeitete einen Kommentar zu %2</translation>
    </message>
    <message>
        <source>%1 deleted a comment on %2</source>
        <translation>%1 löschte einen Kommentar zu %2</translation>
    </message>
    <message>
        <source>%1 attached %3 to %2</source>
        <translation>%1 hängte %3 an %2 an</translation>
    </message>
    <message>
        <source>%1 approved what %3 wrote on %2</source>
        <translation>%1 genehmigte, was %3 zu %2 schrieb</translation>
    </message>
    <message>
        <source>%1 rejected what %3 wrote on %2</source>
        <translation>%1 lehnte ab, was %3 zu %2 schrieb</translation>
    </message>
    <message>
        <source>%1 reworded what %3 wrote on %2</source>
        <translation>%1 formulierte um, was %3 zu %2 schrieb</translation>
    </message>
    <message>
        <source>%1 withdrew an approval on %2</source>
        <translation>%1 zog eine Genehmigung zu %2 zurück</translation>
    </message>
    <message>
        <source>%1 held back a draft on %2</source>
        <translation>%1 hielt einen Entwurf zu %2 zurück</translation>
    </message>
    <message>
        <source>%1 revoked the key of %3</source>
        <translation>%1 widerrief den Schlüssel von %3</translation>
    </message>
    <message>
        <source>%1 declined a request to join</source>
        <translation>%1 wies eine Beitrittsanfrage ab</translation>
    </message>
    <message>
        <source>%1 changed the policy</source>
        <translation>%1 änderte die Richtlinie</translation>
    </message>
    <message>
        <source>%1 protected the board</source>
        <translation>%1 schützte das Board</translation>
    </message>
    <message>
        <source>the project</source>
        <translation>das Projekt</translation>
    </message>
    <message>
        <source>this issue</source>
        <translation>dieses Ticket</translation>
    </message>
    <message>
        <source>someone</source>
        <translation>jemand</translation>
    </message>
    <message>
        <source>%1 committed to %3 for %2</source>
        <translation>%1 committete in %3 für %2</translation>
    </message>
    <message>
        <source>%1 committed to %3</source>
        <translation>%1 committete in %3</translation>
    </message>
    <message>
        <source>Give some of the text to look for.</source>
        <translation>Geben Sie einen Teil des gesuchten Textes an.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>%1 has a bad signature, though a later record of its key vouches for it.</source>
        <translation>%1 hat eine falsche Signatur, obwohl ein späterer Eintrag des Schlüssels dafür bürgt.</translation>
    </message>
    <message>
        <source>This machine&apos;s copy of %1 does not match its hash.</source>
        <translation>Die Kopie von %1 auf diesem Rechner passt nicht zu ihrem Hash.</translation>
    </message>
    <message>
        <source>No alarm has the id “%1”.</source>
        <translation>Kein Alarm hat die ID „%1“.</translation>
    </message>
    <message>
        <source>“deaddrop status” lists them.</source>
        <translation>„deaddrop status“ nennt sie.</translation>
    </message>
    <message>
        <source>A lease is from 1 to %1 minutes.</source>
        <translation>Eine Frist dauert 1 bis %1 Minuten.</translation>
    </message>
    <message>
        <source>That link would close a loop: %1.</source>
        <translation>Diese Verknüpfung würde einen Zyklus schließen: %1.</translation>
    </message>
    <message>
        <source>Remove one of the other links first.</source>
        <translation>Entfernen Sie zuerst eine der anderen Verknüpfungen.</translation>
    </message>
    <message>
        <source>This depends on agents&apos; work that nobody has approved, so the gatekeeper will not see it until that is approved.</source>
        <translation>Dies hängt von nicht genehmigter Arbeit der Agenten ab; der Gatekeeper sieht es erst nach deren Genehmigung.</translation>
    </message>
    <message>
        <source>Nobody was called %1, so a new contributor now is. If that was a slip, use “issue assign --remove”.</source>
        <translation>Niemand hieß %1, nun heißt ein neuer Mitwirkender so. War das ein Versehen, verwenden Sie „issue assign --remove“.</translation>
    </message>
    <message>
        <source>This replaced text that nobody had approved. Your version reaches the gatekeeper as your own words.</source>
        <translation>Dies ersetzte einen nicht genehmigten Text. Ihre Fassung erreicht den Gatekeeper als Ihre eigenen Worte.</translation>
    </message>
    <message>
        <source>Deaddrop refuses this push: %1</source>
        <translation>Deaddrop lehnt diesen Push ab: %1</translation>
    </message>
    <message>
        <source>it could not be checked: %1</source>
        <translation>er ließ sich nicht prüfen: %1</translation>
    </message>
    <message>
        <source>it changes or removes %1.</source>
        <translation>er ändert oder entfernt %1.</translation>
    </message>
    <message>
        <source>it loses line %2 of %1.</source>
        <translation>er verliert Zeile %2 von %1.</translation>
    </message>
    <message>
        <source>it deletes the branch.</source>
        <translation>er löscht den Branch.</translation>
    </message>
    <message>
        <source>it is forced.</source>
        <translation>er ist erzwungen.</translation>
    </message>
    <message>
        <source>%1 is not a bare Git repository.</source>
        <translation>%1 ist kein bare Git-Repository.</translation>
    </message>
    <message>
        <source>Run this on the server, on the repository that is pushed to.</source>
        <translation>Führen Sie dies auf dem Server aus, in dem Repository, in das gepusht wird.</translation>
    </message>
    <message>
        <source>“%1” is not a branch name that Deaddrop can use.</source>
        <translation>„%1“ ist kein Branch-Name, den Deaddrop verwenden kann.</translation>
    </message>
    <message>
        <source>core.hooksPath is set, so a hook in this repository would not run.</source>
        <translation>core.hooksPath ist gesetzt, ein Hook in diesem Repository liefe also nicht.</translation>
    </message>
    <message>
        <source>%1 belongs to another tool, and was left alone.</source>
        <translation>%1 gehört einem anderen Werkzeug und blieb unberührt.</translation>
    </message>
    <message>
        <source>Have your pre-receive hook pass its input to this command, and fail if it does: %1</source>
        <translation>Lassen Sie Ihren pre-receive-Hook seine Eingabe an diesen Befehl reichen und scheitern, wenn dieser scheitert: %1</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 ließ sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>it cannot be locked</source>
        <translation>die Datei lässt sich nicht sperren</translation>
    </message>
    <message>
        <source>%1 was cut short while it was open.</source>
        <translation>%1 wurde gekürzt, während die Datei offen war.</translation>
    </message>
    <message>
        <source>Open the project again, and sync.</source>
        <translation>Öffnen Sie das Projekt erneut, und gleichen Sie ab.</translation>
    </message>
    <message>
        <source>The state branch at %1 now holds another project, so nothing was exchanged.</source>
        <translation>Der Status-Branch unter %1 enthält jetzt ein anderes Projekt; nichts wurde ausgetauscht.</translation>
    </message>
    <message>
        <source>To work on that project, use a new clone. To put this one back, delete that branch and sync.</source>
        <translation>Für jenes Projekt verwenden Sie einen neuen Klon. Um dieses zurückzuholen, löschen Sie den Branch und gleichen ab.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Deaddrop.</source>
        <translation>%1 stammt von einem neueren Deaddrop.</translation>
    </message>
    <message>
        <source>Upgrade Deaddrop to open it.</source>
        <translation>Aktualisieren Sie Deaddrop, um es zu öffnen.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Delete that one file and open the project again. Your writes are kept beside it.</source>
        <translation>Löschen Sie nur diese Datei, und öffnen Sie das Projekt erneut. Ihre Änderungen liegen daneben.</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>Wird veröffentlicht…</translation>
    </message>
    <message>
        <source>There is not enough memory to work with the passphrase.</source>
        <translation>Der Speicher reicht nicht, um die Passphrase zu verarbeiten.</translation>
    </message>
    <message>
        <source>That is not the key&apos;s passphrase.</source>
        <translation>Das ist nicht die Passphrase des Schlüssels.</translation>
    </message>
    <message>
        <source>Hidden or direction-changing characters</source>
        <translation>Verborgene oder richtungsändernde Zeichen</translation>
    </message>
    <message>
        <source>Letters that imitate others</source>
        <translation>Buchstaben, die andere nachahmen</translation>
    </message>
    <message>
        <source>A link</source>
        <translation>Ein Link</translation>
    </message>
    <message>
        <source>An image, which can leak data when loaded</source>
        <translation>Ein Bild, das beim Laden Daten verraten kann</translation>
    </message>
    <message>
        <source>Markup that hides text or runs code</source>
        <translation>Markup, das Text verbirgt oder Code ausführt</translation>
    </message>
    <message>
        <source>Encoded data</source>
        <translation>Kodierte Daten</translation>
    </message>
    <message>
        <source>Instructions aimed at an AI</source>
        <translation>An eine KI gerichtete Anweisungen</translation>
    </message>
    <message>
        <source>A secret, or the path to one</source>
        <translation>Ein Geheimnis oder der Pfad zu einem</translation>
    </message>
    <message>
        <source>%1: issues to create: %2; links: %3; to skip: %4.</source>
        <translation>%1: anzulegende Tickets: %2; Verknüpfungen: %3; zu überspringen: %4.</translation>
    </message>
    <message>
        <source>%1: issues created: %2; links: %3; skipped: %4.</source>
        <translation>%1: angelegte Tickets: %2; Verknüpfungen: %3; übersprungen: %4.</translation>
    </message>
    <message>
        <source>Line %1 holds a NUL character, which text does not.</source>
        <translation>Zeile %1 enthält ein NUL-Zeichen, das in Text nicht vorkommt.</translation>
    </message>
    <message>
        <source>Paste an invitation…</source>
        <translation>Einladung einfügen…</translation>
    </message>
    <message>
        <source>Protect it…</source>
        <translation>Schützen…</translation>
    </message>
    <message>
        <source>Start one there</source>
        <translation>Dort eines beginnen</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>Jetzt abgleichen</translation>
    </message>
    <message>
        <source>Fetch repositories</source>
        <translation>Repositorys abrufen</translation>
    </message>
    <message>
        <source>Show people</source>
        <translation>Personen zeigen</translation>
    </message>
    <message>
        <source>Show security</source>
        <translation>Sicherheit zeigen</translation>
    </message>
    <message>
        <source>Show the inbox</source>
        <translation>Eingang zeigen</translation>
    </message>
    <message>
        <source>Show goals</source>
        <translation>Ziele zeigen</translation>
    </message>
    <message>
        <source>Show repositories</source>
        <translation>Repositorys zeigen</translation>
    </message>
    <message>
        <source>this action</source>
        <translation>diese Aktion</translation>
    </message>
    <message>
        <source>If the project has moved, a person confirms that with “deaddrop sync --accept-remote”. If this is a fork or a template, “deaddrop init --copy” makes it a project of its own.</source>
        <translation>Ist das Projekt umgezogen, bestätigt eine Person das mit „deaddrop sync --accept-remote“. Ist dies ein Fork oder eine Vorlage, macht „deaddrop init --copy“ daraus ein eigenes Projekt.</translation>
    </message>
    <message>
        <source>Ask them for an invitation and run “deaddrop join”. If their root is a forgery, run “deaddrop init --force”. If this is a fork or a template, run “deaddrop init --copy”.</source>
        <translation>Bitten Sie um eine Einladung, und führen Sie „deaddrop join“ aus. Ist die Wurzel gefälscht, führen Sie „deaddrop init --force“ aus, bei einem Fork oder einer Vorlage „deaddrop init --copy“.</translation>
    </message>
    <message>
        <source>“deaddrop unpublished list” shows the writes that you can still discard or reword.</source>
        <translation>„deaddrop unpublished list“ zeigt, was Sie noch verwerfen oder umformulieren können.</translation>
    </message>
    <message>
        <source>Set one with “deaddrop key passphrase”.</source>
        <translation>Legen Sie eine mit „deaddrop key passphrase“ fest.</translation>
    </message>
    <message>
        <source>Decide the relay that changed it first; “deaddrop relay list” shows it.</source>
        <translation>Entscheiden Sie zuerst die Übergabe, die es geändert hat; „deaddrop relay list“ zeigt sie.</translation>
    </message>
    <message>
        <source>If it will never come, go on without it with “deaddrop alarm write-off”.</source>
        <translation>Wenn es nie eintreffen wird, machen Sie mit „deaddrop alarm write-off“ ohne es weiter.</translation>
    </message>
    <message>
        <source>Set a passphrase now?</source>
        <translation>Jetzt eine Passphrase festlegen?</translation>
    </message>
    <message>
        <source>The secret:</source>
        <translation>Das Geheimnis:</translation>
    </message>
    <message>
        <source>The branch has no single root, so the guard will refuse every purge. Once it has one, install it again with --root.</source>
        <translation>Der Branch hat keine eindeutige Wurzel, daher lehnt der Wächter jede Tilgung ab. Sobald er eine hat, installieren Sie ihn erneut mit --root.</translation>
    </message>
    <message>
        <source>Written off. The gatekeeper&apos;s view moves on.</source>
        <translation>Abgeschrieben. Die Sicht des Gatekeepers läuft weiter.</translation>
    </message>
    <message>
        <source>Nothing is missing.</source>
        <translation>Nichts fehlt.</translation>
    </message>
    <message>
        <source>may hold a secret</source>
        <translation>enthält vielleicht ein Geheimnis</translation>
    </message>
    <message>
        <source>No unpublished write has a text to show.</source>
        <translation>Keine unveröffentlichte Änderung hat einen Text.</translation>
    </message>
    <message>
        <source>Discarded:</source>
        <translation>Verworfen:</translation>
    </message>
    <message>
        <source>No secret is registered on this machine.</source>
        <translation>Auf diesem Rechner ist kein Geheimnis registriert.</translation>
    </message>
    <message>
        <source>goes with it</source>
        <translation>geht mit</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>bleibt</translation>
    </message>
    <message>
        <source>Lines purged: %1.</source>
        <translation>Getilgte Zeilen: %1.</translation>
    </message>
    <message>
        <source>This copy is now project %1. Protect it with “deaddrop init”.</source>
        <translation>Diese Kopie ist jetzt Projekt %1. Schützen Sie es mit „deaddrop init“.</translation>
    </message>
    <message>
        <source>successor</source>
        <translation>Nachfolger</translation>
    </message>
    <message>
        <source>Standard input holds over 32 MiB, so nothing was written.</source>
        <translation>Die Standardeingabe enthält über 32 MiB; nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>Give a shorter text.</source>
        <translation>Geben Sie einen kürzeren Text an.</translation>
    </message>
    <message>
        <source>Say which it is…</source>
        <translation>Angeben, was zutrifft…</translation>
    </message>
    <message>
        <source>Write it off…</source>
        <translation>Abschreiben…</translation>
    </message>
    <message>
        <source>Purge…</source>
        <translation>Tilgen…</translation>
    </message>
    <message>
        <source>Set a passphrase…</source>
        <translation>Passphrase festlegen…</translation>
    </message>
    <message>
        <source>Show unpublished writes…</source>
        <translation>Unveröffentlichte Änderungen zeigen…</translation>
    </message>
    <message>
        <source>This repository has several remotes, and none is called origin: %1.</source>
        <translation>Dieses Repository hat mehrere Remotes, und keines heißt origin: %1.</translation>
    </message>
    <message>
        <source>Choose one with “git config remote.pushDefault NAME”.</source>
        <translation>Wählen Sie eines mit „git config remote.pushDefault NAME“.</translation>
    </message>
    <message>
        <source>--copy takes no other option.</source>
        <translation>--copy verträgt keine weitere Option.</translation>
    </message>
    <message>
        <source>This project is tied to %1, but this repository points to %2.</source>
        <translation>Dieses Projekt ist an %1 gebunden, aber dieses Repository zeigt auf %2.</translation>
    </message>
    <message>
        <source>Lane “%1”</source>
        <translation>Spalte „%1“</translation>
    </message>
    <message>
        <source>Board “%1”</source>
        <translation>Board „%1“</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n issue(s)</source>
        <translation>
            <numerusform>%1 mit %n Ticket</numerusform>
            <numerusform>%1 mit %n Tickets</numerusform>
        </translation>
    </message>
    <message>
        <source>Repository “%1”</source>
        <translation>Repository „%1“</translation>
    </message>
    <message>
        <source>Tag “%1”</source>
        <translation>Tag „%1“</translation>
    </message>
    <message>
        <source>Goal “%1”</source>
        <translation>Ziel „%1“</translation>
    </message>
    <message>
        <source>Contributor “%1”</source>
        <translation>Mitwirkender „%1“</translation>
    </message>
    <message>
        <source>A gatekeeper&apos;s kit may not be inside the repository %1, where its client would read what agents have pushed.</source>
        <translation>Das Kit eines Gatekeepers darf nicht im Repository %1 liegen, wo sein Client läse, was Agenten gepusht haben.</translation>
    </message>
    <message>
        <source>Choose a folder outside every repository; nothing was written.</source>
        <translation>Wählen Sie einen Ordner außerhalb jedes Repositorys; nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>The guard. It starts the client outside any repository, with no built-in tools, and without reading Git history, instruction files, settings or hooks.</source>
        <translation>Der eigentliche Schutz. Es startet den Client außerhalb jedes Repositorys, ohne eingebaute Werkzeuge und ohne Git-Verlauf, Anweisungsdateien, Einstellungen oder Hooks zu lesen.</translation>
    </message>
    <message>
        <source>The draft on %1 holds the registered secret “%2”, so nothing was approved.</source>
        <translation>Der Entwurf zu %1 enthält das registrierte Geheimnis „%2“; nichts wurde genehmigt.</translation>
    </message>
    <message>
        <source>Rename it, or first take back the work that rests on it.</source>
        <translation>Benennen Sie es um, oder nehmen Sie zuerst die Arbeit zurück, die darauf aufbaut.</translation>
    </message>
    <message>
        <source>Give a number of passes from 0 to %1, or another setting to change.</source>
        <translation>Geben Sie eine Zahl von Freigaben zwischen 0 und %1 an, oder eine andere Einstellung.</translation>
    </message>
    <message>
        <source>This Deaddrop has no feature “%1”.</source>
        <translation>Dieses Deaddrop kennt keine Funktion „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>in %n place(s)</source>
        <translation>
            <numerusform>an %n Stelle</numerusform>
            <numerusform>an %n Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>the two boards</source>
        <translation>die beiden Boards</translation>
    </message>
    <message>
        <source>Still there</source>
        <translation>Noch vorhanden</translation>
    </message>
    <message>
        <source>On the board · %1</source>
        <translation>Auf dem Board · %1</translation>
    </message>
    <message>
        <source>For the gatekeeper · %1</source>
        <translation>Für den Gatekeeper · %1</translation>
    </message>
    <message>
        <source>The board and the gatekeeper read this differently</source>
        <translation>Board und Gatekeeper lesen dies verschieden</translation>
    </message>
    <message>
        <source>Approving keeps the board&apos;s version, and rejecting keeps the gatekeeper&apos;s.</source>
        <translation>Genehmigen behält die Fassung des Boards, Ablehnen die des Gatekeepers.</translation>
    </message>
    <message>
        <source>The board&apos;s version cannot be given to the gatekeeper.</source>
        <translation>Die Fassung des Boards kann dem Gatekeeper nicht gegeben werden.</translation>
    </message>
    <message>
        <source>Reject it, which keeps the gatekeeper&apos;s version.</source>
        <translation>Lehnen Sie ab; das behält die Fassung des Gatekeepers.</translation>
    </message>
    <message>
        <source>The gatekeeper&apos;s version cannot be put back on the board.</source>
        <translation>Die Fassung des Gatekeepers kann nicht zurück aufs Board.</translation>
    </message>
    <message>
        <source>Approve it, which keeps the board&apos;s version.</source>
        <translation>Genehmigen Sie; das behält die Fassung des Boards.</translation>
    </message>
    <message>
        <source>This repository no longer points to the project&apos;s remote, so nothing was written.</source>
        <translation>Dieses Repository zeigt nicht mehr auf das Remote des Projekts; nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>A person on this machine can see why with “deaddrop doctor”.</source>
        <translation>Eine Person an diesem Rechner sieht den Grund mit „deaddrop doctor“.</translation>
    </message>
    <message>
        <source>Excluded in the original.</source>
        <translation>Im Original ausgeschlossen.</translation>
    </message>
    <message>
        <source>Only a person may start a project from a copy.</source>
        <translation>Nur eine Person darf aus einer Kopie ein Projekt beginnen.</translation>
    </message>
    <message>
        <source>This is the project&apos;s own repository, and not a copy.</source>
        <translation>Dies ist das eigene Repository des Projekts und keine Kopie.</translation>
    </message>
    <message>
        <source>Point its origin at the copy first, or work in a clone of the copy.</source>
        <translation>Richten Sie zuerst origin auf die Kopie, oder arbeiten Sie in einem Klon der Kopie.</translation>
    </message>
    <message>
        <source>The work tree&apos;s .epiq/project.json still names the original. For Epiq, delete it and run “deaddrop init --epiq”.</source>
        <translation>Die .epiq/project.json im Arbeitsverzeichnis nennt noch das Original. Löschen Sie sie für Epiq, und führen Sie „deaddrop init --epiq“ aus.</translation>
    </message>
    <message>
        <source>The remote could not be fetched first, so whatever that key has published since the last sync does not count.</source>
        <translation>Das Remote konnte vorher nicht abgerufen werden; was dieser Schlüssel seit dem letzten Abgleich veröffentlicht hat, zählt daher nicht.</translation>
    </message>
    <message>
        <source>The successor must be another owner.</source>
        <translation>Der Nachfolger muss ein anderer Eigentümer sein.</translation>
    </message>
    <message>
        <source>The key of %1 has no passphrase, and this machine has a gatekeeper. Any program that runs here can approve relays with that key.</source>
        <translation>Der Schlüssel von %1 hat keine Passphrase, und dieser Rechner hat einen Gatekeeper. Jedes Programm, das hier läuft, kann damit Übergaben genehmigen.</translation>
    </message>
    <message>
        <source>The gatekeeper can read the lines that you quoted. %1: %2</source>
        <translation>Der Gatekeeper kann die von Ihnen zitierten Zeilen lesen. %1: %2</translation>
    </message>
    <message>
        <source>This machine&apos;s journal was damaged, and all that had been published is back. A write that had not been published may be lost, so check your latest changes.</source>
        <translation>Das Journal dieses Rechners war beschädigt; alles Veröffentlichte ist wieder da. Eine unveröffentlichte Änderung kann verloren sein: Prüfen Sie Ihre letzten Änderungen.</translation>
    </message>
    <message>
        <source>This project&apos;s policy requires a feature that this Deaddrop does not have, so a gatekeeper here is shown nothing. Upgrade Deaddrop.</source>
        <translation>Die Richtlinie dieses Projekts verlangt eine Funktion, die diesem Deaddrop fehlt; einem Gatekeeper wird hier daher nichts gezeigt. Aktualisieren Sie Deaddrop.</translation>
    </message>
    <message>
        <source>A record that %1 signed on %2 names something that is not on the branch, so the gatekeeper&apos;s view stops before it. A sync from a machine that has it puts it back.</source>
        <translation>Ein Eintrag, den %1 am %2 signiert hat, nennt etwas, das nicht auf dem Branch ist; die Sicht des Gatekeepers endet daher davor. Ein Abgleich von einem Rechner, der es hat, stellt es wieder her.</translation>
    </message>
    <message>
        <source>A member&apos;s record cannot be purged, since later records rest on it.</source>
        <translation>Der Eintrag eines Mitglieds lässt sich nicht tilgen, weil spätere Einträge darauf aufbauen.</translation>
    </message>
    <message>
        <source>Quarantine it instead.</source>
        <translation>Stellen Sie ihn stattdessen unter Quarantäne.</translation>
    </message>
    <message>
        <source>What other work rests on stays, under the name “(purged)”.</source>
        <translation>Worauf andere Arbeit aufbaut, bleibt unter dem Namen „(getilgt)“.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) to members, policy or quarantines must be made again.</source>
        <translation>
            <numerusform>%n Änderung an Mitgliedern, Richtlinie oder Quarantänen muss wiederholt werden.</numerusform>
            <numerusform>%n Änderungen an Mitgliedern, Richtlinie oder Quarantänen müssen wiederholt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete that one file, and register the secrets again.</source>
        <translation>Löschen Sie diese eine Datei, und registrieren Sie die Geheimnisse erneut.</translation>
    </message>
    <message>
        <source>A secret may have at most %1 characters.</source>
        <translation>Ein Geheimnis darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A secret needs at least %1 letters or digits, or ordinary text would match it.</source>
        <translation>Ein Geheimnis braucht mindestens %1 Buchstaben oder Ziffern, sonst träfe es auf gewöhnlichen Text zu.</translation>
    </message>
    <message>
        <source>No secret is registered as “%1”.</source>
        <translation>Kein Geheimnis ist als „%1“ registriert.</translation>
    </message>
    <message>
        <source>This project is tied to %1, but this repository points to %2, so nothing was written.</source>
        <translation>Dieses Projekt ist an %1 gebunden, aber dieses Repository zeigt auf %2; nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>This project&apos;s policy requires a feature that this Deaddrop does not have, so the gatekeeper is shown nothing.</source>
        <translation>Die Richtlinie dieses Projekts verlangt eine Funktion, die diesem Deaddrop fehlt; dem Gatekeeper wird daher nichts gezeigt.</translation>
    </message>
    <message>
        <source>Upgrade Deaddrop on this machine.</source>
        <translation>Aktualisieren Sie Deaddrop auf diesem Rechner.</translation>
    </message>
    <message>
        <source>The branch has no root with the fingerprint %1.</source>
        <translation>Der Branch hat keine Wurzel mit dem Fingerabdruck %1.</translation>
    </message>
    <message>
        <source>These unpublished writes seem to hold a secret: %1.</source>
        <translation>Diese unveröffentlichten Änderungen scheinen ein Geheimnis zu enthalten: %1.</translation>
    </message>
    <message>
        <source>The last push may have arrived, and the remote has not said, so nothing was changed.</source>
        <translation>Der letzte Push kann angekommen sein, und das Remote hat sich nicht geäußert; nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Another identity on this machine has since signed something that rests on that write, so nothing was changed.</source>
        <translation>Eine andere Identität auf diesem Rechner hat inzwischen etwas signiert, das auf dieser Änderung aufbaut; nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Publish it, and have an owner purge it.</source>
        <translation>Veröffentlichen Sie sie, und lassen Sie sie von einem Eigentümer tilgen.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>The write %1 is signed by %2, so nothing was changed.</source>
        <translation>Die Änderung %1 ist von %2 signiert; nichts wurde geändert.</translation>
    </message>
    <message>
        <source>That identity has to discard or reword it.</source>
        <translation>Diese Identität muss sie verwerfen oder umformulieren.</translation>
    </message>
    <message>
        <source>No single unpublished write has the id “%1”.</source>
        <translation>Keine einzelne unveröffentlichte Änderung hat die ID „%1“.</translation>
    </message>
    <message>
        <source>That write has no text to reword.</source>
        <translation>Diese Änderung hat keinen Text zum Umformulieren.</translation>
    </message>
    <message>
        <source>Discard it instead.</source>
        <translation>Verwerfen Sie sie stattdessen.</translation>
    </message>
    <message>
        <source>Your text keeps a part of someone else&apos;s that nobody has approved, so nothing was written. %1: %2</source>
        <translation>Ihr Text behält einen Teil eines fremden, den niemand genehmigt hat; nichts wurde geschrieben. %1: %2</translation>
    </message>
    <message>
        <source>Take that part out, or approve their relay first.</source>
        <translation>Entfernen Sie diesen Teil, oder genehmigen Sie zuerst dessen Übergabe.</translation>
    </message>
    <message numerus="yes">
        <source>%n decision(s) of that key no longer count.</source>
        <translation>
            <numerusform>%n Entscheidung dieses Schlüssels zählt nicht mehr.</numerusform>
            <numerusform>%n Entscheidungen dieses Schlüssels zählen nicht mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>The gatekeeper will never see this, because it depends on “%1”, which cannot be approved.</source>
        <translation>Der Gatekeeper wird dies nie sehen, weil es von „%1“ abhängt, was nicht genehmigt werden kann.</translation>
    </message>
    <message>
        <source>The gatekeeper will never see this, because “%1” is deleted on its board.</source>
        <translation>Der Gatekeeper wird dies nie sehen, weil „%1“ auf seinem Board gelöscht ist.</translation>
    </message>
    <message>
        <source>The gatekeeper knows %1 as “%2”, where the board says “%3”.</source>
        <translation>Der Gatekeeper kennt %1 als „%2“, während das Board „%3“ sagt.</translation>
    </message>
    <message>
        <source>What the board calls “%1” is “%2” to the gatekeeper, so nothing was written.</source>
        <translation>Was das Board „%1“ nennt, ist für den Gatekeeper „%2“; nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>The gatekeeper&apos;s view has stopped, so it will not see this until the alarm about that is dealt with.</source>
        <translation>Die Sicht des Gatekeepers steht still; er sieht dies erst, wenn der Alarm dazu erledigt ist.</translation>
    </message>
    <message>
        <source>Other work rests on some of it, so this stays: %1.</source>
        <translation>Andere Arbeit baut auf einem Teil davon auf, daher bleibt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n other change(s) to it go out of sight too.</source>
        <translation>
            <numerusform>%n weitere Änderung daran verschwindet ebenfalls.</numerusform>
            <numerusform>%n weitere Änderungen daran verschwinden ebenfalls.</numerusform>
        </translation>
    </message>
    <message>
        <source>(title withdrawn)</source>
        <translation>(Titel zurückgezogen)</translation>
    </message>
    <message>
        <source>This identity&apos;s key has been revoked, so nothing that it writes counts.</source>
        <translation>Der Schlüssel dieser Identität wurde widerrufen; nichts, was sie schreibt, zählt.</translation>
    </message>
    <message>
        <source>The state branch only ever grows. To hide a line, quarantine it, and to remove one, purge it.</source>
        <translation>Der Zustandsbranch wächst nur. Um eine Zeile zu verbergen, stellen Sie sie unter Quarantäne; um sie zu entfernen, tilgen Sie sie.</translation>
    </message>
    <message>
        <source>A write on this machine was cut short, by a crash or by damage, and is lost unless it had been published. Check your latest change.</source>
        <translation>Eine Änderung auf diesem Rechner wurde durch Absturz oder Beschädigung abgeschnitten und ist verloren, sofern sie nicht veröffentlicht war. Prüfen Sie Ihre letzte Änderung.</translation>
    </message>
    <message>
        <source>Purging…</source>
        <translation>Wird getilgt…</translation>
    </message>
    <message>
        <source>Unusual blanks, which can carry data</source>
        <translation>Ungewöhnliche Leerzeichen, die Daten tragen können</translation>
    </message>
    <message>
        <source>An owner removes such lines with “deaddrop purge”.</source>
        <translation>Ein Eigentümer entfernt solche Zeilen mit „deaddrop purge“.</translation>
    </message>
    <message>
        <source>A draft names an issue that is rejected, deleted or not approved yet, so nothing was approved.</source>
        <translation>Ein Entwurf nennt ein Ticket, das abgelehnt, gelöscht oder noch nicht genehmigt ist. Daher wurde nichts genehmigt.</translation>
    </message>
    <message>
        <source>Approve that issue first, or reject the draft.</source>
        <translation>Genehmigen Sie zuerst dieses Ticket, oder lehnen Sie den Entwurf ab.</translation>
    </message>
    <message>
        <source>Approve it in other words, or first take back the work that rests on it.</source>
        <translation>Genehmigen Sie es mit anderem Wortlaut, oder nehmen Sie zuerst die Arbeit zurück, die darauf beruht.</translation>
    </message>
    <message>
        <source>Edit it out, have the gatekeeper take it back, or reject the draft.</source>
        <translation>Streichen Sie es, lassen Sie es vom Gatekeeper zurücknehmen, oder lehnen Sie den Entwurf ab.</translation>
    </message>
    <message>
        <source>Only titles, descriptions and comments can be edited. “relay list --json” gives their keys.</source>
        <translation>Nur Titel, Beschreibungen und Kommentare lassen sich bearbeiten. „relay list --json“ nennt ihre Schlüssel.</translation>
    </message>
    <message>
        <source>Replaces what %1 wrote after it was drafted</source>
        <translation>Ersetzt, was %1 nach dem Entwurf geschrieben hat</translation>
    </message>
    <message>
        <source>Will not reach the gatekeeper, since it depends on something that cannot be approved</source>
        <translation>Erreicht den Gatekeeper nicht, da es von etwas abhängt, das sich nicht genehmigen lässt</translation>
    </message>
    <message>
        <source>Cannot be approved while agents would read “%1” as “%2”</source>
        <translation>Nicht genehmigbar, solange Agenten „%1“ als „%2“ lesen würden</translation>
    </message>
    <message>
        <source>This machine had not joined the original, so what was rejected there is on the board again. Read it with “deaddrop init --preview” before you protect it.</source>
        <translation>Dieser Rechner war dem Original nicht beigetreten, daher steht wieder auf dem Board, was dort abgelehnt wurde. Lesen Sie es mit „deaddrop init --preview“, bevor Sie es schützen.</translation>
    </message>
    <message>
        <source>“deaddrop join” makes a new key for an owner to enrol.</source>
        <translation>„deaddrop join“ erzeugt einen neuen Schlüssel, den ein Eigentümer aufnehmen kann.</translation>
    </message>
    <message>
        <source>Someone changed the project&apos;s id on the branch. Syncing puts the right one back.</source>
        <translation>Jemand hat die Projekt-ID auf dem Branch geändert. Die Synchronisierung stellt die richtige wieder her.</translation>
    </message>
    <message>
        <source>The revoked key of %1 signed decisions after its cut-off. They grant nothing.</source>
        <translation>Der widerrufene Schlüssel von %1 hat nach seinem Stichzeitpunkt Entscheidungen signiert. Sie gelten nicht.</translation>
    </message>
    <message>
        <source>It is unsigned, and so is off the board until you approve it in the inbox.</source>
        <translation>Es ist unsigniert und bleibt daher vom Board fern, bis Sie es im Eingang genehmigen.</translation>
    </message>
    <message>
        <source>This replaced the earlier secret of that name, which is no longer looked for.</source>
        <translation>Dies hat das frühere Geheimnis dieses Namens ersetzt, nach dem nun nicht mehr gesucht wird.</translation>
    </message>
    <message>
        <source>Reason, which cannot be purged</source>
        <translation>Begründung, die sich nicht tilgen lässt</translation>
    </message>
    <message>
        <source>That alarm stays until the gatekeeper&apos;s view moves on.</source>
        <translation>Dieser Alarm bleibt, bis die Sicht des Gatekeepers weiterläuft.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) that people signed after the gap are approved again in your name.</source>
        <translation>
            <numerusform>%n Änderung, die Personen nach der Lücke signiert haben, wird in Ihrem Namen erneut genehmigt.</numerusform>
            <numerusform>%n Änderungen, die Personen nach der Lücke signiert haben, werden in Ihrem Namen erneut genehmigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds another project, so nothing was exchanged.</source>
        <translation>%1 enthält ein anderes Projekt, daher wurde nichts ausgetauscht.</translation>
    </message>
    <message>
        <source>Point this repository back. To work on that project, use a new clone.</source>
        <translation>Stellen Sie die Adresse dieses Repositorys zurück. Für jenes Projekt verwenden Sie einen neuen Klon.</translation>
    </message>
    <message>
        <source>That title replaces one that you did not approve, so nothing was changed.</source>
        <translation>Dieser Titel ersetzt einen, den Sie nicht genehmigt haben. Daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Reword it instead.</source>
        <translation>Formulieren Sie ihn stattdessen um.</translation>
    </message>
    <message>
        <source>%1 is no longer revoked.</source>
        <translation>%1 ist nicht mehr widerrufen.</translation>
    </message>
    <message>
        <source>The policy goes back to what it was.</source>
        <translation>Die Richtlinie kehrt zum früheren Stand zurück.</translation>
    </message>
    <message>
        <source>What it purged stays erased, so the gatekeeper&apos;s view may stop until you write that off.</source>
        <translation>Was er getilgt hat, bleibt gelöscht. Die Sicht des Gatekeepers kann daher anhalten, bis Sie das abschreiben.</translation>
    </message>
    <message>
        <source>What it rejected, withdrew or quarantined comes back.</source>
        <translation>Was er abgelehnt, zurückgezogen oder in Quarantäne gestellt hat, kehrt zurück.</translation>
    </message>
    <message>
        <source>What it approved returns to the inbox.</source>
        <translation>Was er genehmigt hat, kehrt in den Eingang zurück.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Corrupt line</source>
        <translation>Beschädigte Zeile</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop working here. To go on, run “deaddrop join”, which makes a new key for an owner to enrol.</source>
        <translation>Hören Sie hier auf zu arbeiten. Um fortzufahren, führen Sie „deaddrop join“ aus; das erzeugt einen neuen Schlüssel, den ein Eigentümer aufnehmen kann.</translation>
    </message>
    <message>
        <source>“%1” is not a priority.</source>
        <translation>„%1“ ist keine Priorität.</translation>
    </message>
    <message>
        <source>Give urgent, high, normal, low or none.</source>
        <translation>Geben Sie urgent, high, normal, low oder none an.</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation>„%1“ ist kein Datum.</translation>
    </message>
    <message>
        <source>Give a day that exists, in the form 2027-02-01, or none.</source>
        <translation>Geben Sie einen existierenden Tag in der Form 2027-02-01 an, oder none.</translation>
    </message>
    <message>
        <source>“%1” is not an estimate.</source>
        <translation>„%1“ ist keine Schätzung.</translation>
    </message>
    <message>
        <source>Give a number up to %1, such as 3 or 0.5, or none.</source>
        <translation>Geben Sie eine Zahl bis %1 an, etwa 3 oder 0.5, oder none.</translation>
    </message>
    <message>
        <source>Every lane for unfinished work is a backlog.</source>
        <translation>Jede Spalte für unerledigte Arbeit ist ein Backlog.</translation>
    </message>
    <message>
        <source>Name a lane, or make one of them an ordinary lane again.</source>
        <translation>Nennen Sie eine Spalte, oder machen Sie eine davon wieder zu einer gewöhnlichen.</translation>
    </message>
    <message>
        <source>The output could not be written in full.</source>
        <translation>Die Ausgabe konnte nicht vollständig geschrieben werden.</translation>
    </message>
    <message>
        <source>The command itself was carried out. Check for a full disk.</source>
        <translation>Der Befehl selbst wurde ausgeführt. Prüfen Sie, ob der Datenträger voll ist.</translation>
    </message>
    <message>
        <source>Make these orders?</source>
        <translation>Diese zu Aufträgen machen?</translation>
    </message>
    <message>
        <source>Standard input is empty, so nothing was written.</source>
        <translation>Die Standardeingabe ist leer, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>To erase the text, give --%1 &quot;&quot;.</source>
        <translation>Um den Text zu löschen, geben Sie --%1 &quot;&quot; an.</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>They are orders already.</source>
        <translation>Sie sind bereits Aufträge.</translation>
    </message>
    <message>
        <source>These would become orders: %1. The id of this preview is %2.</source>
        <translation>Diese würden zu Aufträgen: %1. Die ID dieser Vorschau ist %2.</translation>
    </message>
    <message>
        <source>These are orders now: %1.</source>
        <translation>Diese sind jetzt Aufträge: %1.</translation>
    </message>
    <message>
        <source>Stopped: %1.</source>
        <translation>Angehalten: %1.</translation>
    </message>
    <message>
        <source>Running until %1: %2.</source>
        <translation>Läuft bis %1: %2.</translation>
    </message>
    <message>
        <source>due %1</source>
        <translation>fällig %1</translation>
    </message>
    <message>
        <source>changes proposed</source>
        <translation>Änderungen vorgeschlagen</translation>
    </message>
    <message>
        <source>may be taken</source>
        <translation>vielleicht vergeben</translation>
    </message>
    <message>
        <source>order</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>%1, says its agent</source>
        <translation>%1, laut seinem Agenten</translation>
    </message>
    <message>
        <source>proposed</source>
        <translation>vorgeschlagen</translation>
    </message>
    <message>
        <source>%1; “brief” has the order as it was given</source>
        <translation>%1; „brief“ zeigt den Auftrag, wie er erteilt wurde</translation>
    </message>
    <message>
        <source>The agent claims:</source>
        <translation>Der Agent gibt an:</translation>
    </message>
    <message>
        <source>(backlog)</source>
        <translation>(Backlog)</translation>
    </message>
    <message>
        <source>decisions a task</source>
        <translation>Entscheidungen je Aufgabe</translation>
    </message>
    <message>
        <source>waited for a person, h</source>
        <translation>auf eine Person gewartet, h</translation>
    </message>
    <message>
        <source>This is the order as it was given. The board shows changes that nobody has approved: %1.</source>
        <translation>Dies ist der Auftrag, wie er erteilt wurde. Das Board zeigt Änderungen, die niemand genehmigt hat: %1.</translation>
    </message>
    <message>
        <source>There is no order for you now.</source>
        <translation>Für Sie gibt es gerade keinen Auftrag.</translation>
    </message>
    <message>
        <source>sent back: see the latest report</source>
        <translation>zurückgeschickt: siehe den neuesten Bericht</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Filter with --query, as in --query &quot;assignee:me tag:bug is:closed&quot;.</source>
        <translation>Filtern Sie mit --query, etwa --query &quot;assignee:me tag:bug is:closed&quot;.</translation>
    </message>
    <message>
        <source>If it is meant as text, put -- before it.</source>
        <translation>Ist es als Text gemeint, setzen Sie -- davor.</translation>
    </message>
    <message>
        <source>Says done</source>
        <translation>Meldet fertig</translation>
    </message>
    <message>
        <source>Says done, %1/%2</source>
        <translation>Meldet fertig, %1/%2</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Eingereiht</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>The plan has a loop, in which each waits for the next: %1.</source>
        <translation>Der Plan enthält eine Schleife, in der jeder auf den nächsten wartet: %1.</translation>
    </message>
    <message>
        <source>Nothing was written. Change one “after” or “parent”.</source>
        <translation>Es wurde nichts geschrieben. Ändern Sie ein „after“ oder „parent“.</translation>
    </message>
    <message>
        <source>An earlier order has the key “%1” too.</source>
        <translation>Ein früherer Auftrag hat ebenfalls den Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>The members are: %1.</source>
        <translation>Die Mitglieder sind: %1.</translation>
    </message>
    <message>
        <source>“%1” is neither an order of this plan nor the ref of one issue.</source>
        <translation>„%1“ ist weder ein Auftrag dieses Plans noch die Kennung genau eines Tickets.</translation>
    </message>
    <message>
        <source>Give another order&apos;s key or number.</source>
        <translation>Geben Sie den Schlüssel oder die Nummer eines anderen Auftrags an.</translation>
    </message>
    <message>
        <source>A plan has from 1 to %1 orders.</source>
        <translation>Ein Plan hat 1 bis %1 Aufträge.</translation>
    </message>
    <message>
        <source>Order %1: %2</source>
        <translation>Auftrag %1: %2</translation>
    </message>
    <message>
        <source>Give a new title, body, priority, due date or estimate.</source>
        <translation>Geben Sie Titel, Beschreibung, Priorität, Fälligkeitsdatum oder Schätzung neu an.</translation>
    </message>
    <message>
        <source>The text is too long: %1 characters, and the limit is %2.</source>
        <translation>Der Text ist zu lang: %1 Zeichen, und die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Commit the details to a repository, and say where they are.</source>
        <translation>Committen Sie die Einzelheiten in ein Repository, und sagen Sie, wo sie liegen.</translation>
    </message>
    <message>
        <source>A question offers at most %1 choices, each of 1 to %2 characters.</source>
        <translation>Eine Frage bietet höchstens %1 Antworten mit je 1 bis %2 Zeichen an.</translation>
    </message>
    <message>
        <source>It takes none.</source>
        <translation>Es nimmt keine an.</translation>
    </message>
    <message>
        <source>The arguments are: %1.</source>
        <translation>Die Argumente sind: %1.</translation>
    </message>
    <message>
        <source>“%1” must be a JSON list of objects.</source>
        <translation>„%1“ muss eine JSON-Liste von Objekten sein.</translation>
    </message>
    <message>
        <source>In item %1 of “%2”: %3</source>
        <translation>In Eintrag %1 von „%2“: %3</translation>
    </message>
    <message>
        <source>“%1” must be a list of whole numbers.</source>
        <translation>„%1“ muss eine Liste ganzer Zahlen sein.</translation>
    </message>
    <message>
        <source>“%1” must be a number.</source>
        <translation>„%1“ muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>--until goes with --run, so nothing was approved.</source>
        <translation>--until gehört zu --run, daher wurde nichts genehmigt.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Due date</source>
        <translation>Fälligkeitsdatum</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Target date</source>
        <translation>Zieldatum</translation>
    </message>
    <message>
        <source>Published: %1.</source>
        <translation>Veröffentlicht: %1.</translation>
    </message>
    <message>
        <source>No member is called %1, so no agent will take this.</source>
        <translation>Kein Mitglied heißt %1, daher wird kein Agent dies übernehmen.</translation>
    </message>
    <message>
        <source>“%1:” is not a filter. Did you mean “%2:”?</source>
        <translation>„%1:“ ist kein Filter. Meinten Sie „%2:“?</translation>
    </message>
    <message>
        <source>To search for those very words, put them in quotation marks.</source>
        <translation>Um genau diese Wörter zu suchen, setzen Sie sie in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This order is for %1, so you can give it no result, and they may take it from you.</source>
        <translation>Dieser Auftrag ist für %1. Sie können kein Ergebnis dazu abgeben, und er kann Ihnen abgenommen werden.</translation>
    </message>
    <message>
        <source>You take it from %1, who was last heard from at %2. This machine&apos;s clock says %3; if that is wrong, release it and set the clock.</source>
        <translation>Sie übernehmen es von %1, zuletzt gehört um %2. Die Uhr dieses Rechners zeigt %3; ist das falsch, geben Sie es frei und stellen Sie die Uhr.</translation>
    </message>
    <message>
        <source>There was no claim to release, so nothing was changed.</source>
        <translation>Es gab nichts freizugeben, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>%1 is no order, so it takes no result.</source>
        <translation>%1 ist kein Auftrag und nimmt daher kein Ergebnis an.</translation>
    </message>
    <message>
        <source>Say what you did with “report”.</source>
        <translation>Sagen Sie mit „report“, was Sie getan haben.</translation>
    </message>
    <message>
        <source>%1 has no criterion %2, so nothing was written.</source>
        <translation>%1 hat kein Kriterium %2, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>It has none at all: leave “met” out.</source>
        <translation>Es hat gar keine: Lassen Sie „met“ weg.</translation>
    </message>
    <message>
        <source>They are numbered from 1 to %1.</source>
        <translation>Sie sind von 1 bis %1 nummeriert.</translation>
    </message>
    <message>
        <source>Take another order with “next”.</source>
        <translation>Nehmen Sie mit „next“ einen anderen Auftrag.</translation>
    </message>
    <message>
        <source>%1 has a result.</source>
        <translation>%1 hat ein Ergebnis.</translation>
    </message>
    <message>
        <source>You do not hold %1, so nothing was written.</source>
        <translation>Sie halten %1 nicht, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Take an order with “next”, and finish that one.</source>
        <translation>Nehmen Sie mit „next“ einen Auftrag, und schließen Sie diesen ab.</translation>
    </message>
    <message>
        <source>%1 is an order for someone else, so nothing was written.</source>
        <translation>%1 ist ein Auftrag für jemand anderen, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Say what you did with “report”, and release it.</source>
        <translation>Sagen Sie mit „report“, was Sie getan haben, und geben Sie ihn frei.</translation>
    </message>
    <message>
        <source>You had given this result already, so nothing was added.</source>
        <translation>Sie hatten dieses Ergebnis schon abgegeben, daher wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>It claims %1 of %2 criteria, so what waits for this order waits for a person.</source>
        <translation>Es nennt %1 von %2 Kriterien als erfüllt. Was auf diesen Auftrag wartet, wartet daher auf eine Person.</translation>
    </message>
    <message>
        <source>This identity is not enrolled, so it counts as unverified, and no mandate lets its progress through.</source>
        <translation>Diese Identität ist nicht aufgenommen. Sie gilt als ungeprüft, und kein Mandat lässt ihren Fortschritt durch.</translation>
    </message>
    <message>
        <source>An alarm has stopped the cleared view, so newer orders are not on offer.</source>
        <translation>Ein Alarm hat die freigegebene Sicht angehalten, daher werden neuere Aufträge nicht angeboten.</translation>
    </message>
    <message>
        <source>%1 has two words for the same step of its progress: “%2” from %3, and then “%4” from %5. The first stands. A sandbox may have been copied.</source>
        <translation>%1 hat zwei Meldungen für denselben Fortschrittsschritt: „%2“ von %3 und danach „%4“ von %5. Die erste gilt. Vielleicht wurde eine Sandbox kopiert.</translation>
    </message>
    <message>
        <source>Another machine with the key of %1 holds %2.</source>
        <translation>Ein anderer Rechner mit dem Schlüssel von %1 hält %2.</translation>
    </message>
    <message>
        <source>Take another issue. If that copy of this sandbox is gone, release this one first.</source>
        <translation>Nehmen Sie ein anderes Ticket. Gibt es jene Kopie dieser Sandbox nicht mehr, geben Sie dieses zuerst frei.</translation>
    </message>
    <message>
        <source>It can be taken again once a person sends it back.</source>
        <translation>Er kann wieder übernommen werden, sobald eine Person ihn zurückschickt.</translation>
    </message>
    <message>
        <source>This machine&apos;s clock and that of %1 differ by %2 minutes or more. Set the wrong one right.</source>
        <translation>Die Uhr dieses Rechners und die von %1 weichen um mindestens %2 Minuten ab. Stellen Sie die falsche richtig.</translation>
    </message>
    <message>
        <source>%1 is a note, and cannot be an order.</source>
        <translation>%1 ist eine Notiz und kann kein Auftrag sein.</translation>
    </message>
    <message>
        <source>%1 cannot be approved as it is, so nothing was adopted.</source>
        <translation>%1 kann so nicht genehmigt werden, daher wurde nichts übernommen.</translation>
    </message>
    <message>
        <source>File it again in your own words.</source>
        <translation>Legen Sie es in Ihren eigenen Worten neu an.</translation>
    </message>
    <message>
        <source>It has changed since it was shown, so nothing was adopted.</source>
        <translation>Es hat sich seit der Anzeige geändert, daher wurde nichts übernommen.</translation>
    </message>
    <message>
        <source>Look at it again.</source>
        <translation>Sehen Sie es sich noch einmal an.</translation>
    </message>
    <message>
        <source>The scanner marks text of %1, so nothing was adopted. %2: %3</source>
        <translation>Der Scanner markiert Text von %1, daher wurde nichts übernommen. %2: %3</translation>
    </message>
    <message>
        <source>Read it with --preview, and pass the id from there to --shown.</source>
        <translation>Lesen Sie es mit --preview, und übergeben Sie die dortige ID an --shown.</translation>
    </message>
    <message>
        <source>The gatekeeper has the result. Its order stays open, and goes to no agent until it is sent back.</source>
        <translation>Der Gatekeeper hat das Ergebnis. Der Auftrag bleibt offen und geht an keinen Agenten, bis er zurückgeschickt wird.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s), until %1</source>
        <translation>
            <numerusform>%n Auftrag, bis %1</numerusform>
            <numerusform>%n Aufträge, bis %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan stops running by itself. Its orders stay, and each result will need you.</source>
        <translation>Der Plan läuft nicht mehr von selbst. Seine Aufträge bleiben, und jedes Ergebnis wird Sie brauchen.</translation>
    </message>
    <message>
        <source>%1 is no order, so nothing was signed.</source>
        <translation>%1 ist kein Auftrag, daher wurde nichts signiert.</translation>
    </message>
    <message>
        <source>Adopt it first.</source>
        <translation>Machen Sie es zuerst zum Auftrag.</translation>
    </message>
    <message>
        <source>%1 has passed, so nothing was signed.</source>
        <translation>%1 ist vorbei, daher wurde nichts signiert.</translation>
    </message>
    <message>
        <source>Give a later time, or a span such as 8h.</source>
        <translation>Geben Sie eine spätere Zeit oder eine Dauer wie 8h an.</translation>
    </message>
    <message>
        <source>Name the orders to let run.</source>
        <translation>Nennen Sie die Aufträge, die laufen sollen.</translation>
    </message>
    <message>
        <source>%1 is finished, so nothing was signed.</source>
        <translation>%1 ist erledigt, daher wurde nichts signiert.</translation>
    </message>
    <message>
        <source>These run as they were given, without the changes that the board shows: %1.</source>
        <translation>Diese laufen, wie sie erteilt wurden, ohne die Änderungen auf dem Board: %1.</translation>
    </message>
    <message>
        <source>None of these was running, so nothing was changed.</source>
        <translation>Keiner davon lief, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>started</source>
        <translation>begonnen</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>%1, with no criterion met</source>
        <translation>%1, ohne erfülltes Kriterium</translation>
    </message>
    <message>
        <source>The plan is still running, and more results will join these.</source>
        <translation>Der Plan läuft noch, und weitere Ergebnisse kommen hinzu.</translation>
    </message>
    <message>
        <source>The plan has finished.</source>
        <translation>Der Plan ist abgeschlossen.</translation>
    </message>
    <message>
        <source>The plan has stalled: no agent can go on with what is left.</source>
        <translation>Der Plan stockt: Kein Agent kann mit dem Rest weitermachen.</translation>
    </message>
    <message>
        <source>The plan has run out of time.</source>
        <translation>Die Zeit des Plans ist abgelaufen.</translation>
    </message>
    <message>
        <source>The plan was stopped.</source>
        <translation>Der Plan wurde angehalten.</translation>
    </message>
    <message>
        <source>An alarm stopped the plan. %1</source>
        <translation>Ein Alarm hat den Plan angehalten. %1</translation>
    </message>
    <message>
        <source>Has more than one result</source>
        <translation>Hat mehr als ein Ergebnis</translation>
    </message>
    <message>
        <source>Answers other criteria than the order has now</source>
        <translation>Bezieht sich auf andere Kriterien, als der Auftrag jetzt hat</translation>
    </message>
    <message>
        <source>Is not from the agent that has the order</source>
        <translation>Stammt nicht vom Agenten, der den Auftrag hat</translation>
    </message>
    <message>
        <source>Sent back, to be worked on again</source>
        <translation>Zur erneuten Bearbeitung zurückgeschickt</translation>
    </message>
    <message>
        <source>Holds this order, and has gone silent</source>
        <translation>Hält diesen Auftrag und ist verstummt</translation>
    </message>
    <message>
        <source>Nothing has come from it for longer than its lease</source>
        <translation>Länger als seine Frist kam nichts von ihm</translation>
    </message>
    <message>
        <source>Approving releases the order, and rejecting goes on waiting.</source>
        <translation>Genehmigen gibt den Auftrag frei, Ablehnen wartet weiter.</translation>
    </message>
    <message>
        <source>A plan has several texts.</source>
        <translation>Ein Plan hat mehrere Texte.</translation>
    </message>
    <message>
        <source>Name the one to replace with --edit.</source>
        <translation>Nennen Sie den zu ersetzenden mit --edit.</translation>
    </message>
    <message>
        <source>That relay has been decided, or has changed since it was listed.</source>
        <translation>Diese Übergabe ist entschieden oder hat sich seit der Auflistung geändert.</translation>
    </message>
    <message>
        <source>These waited for what you dropped, and now wait neither for it nor for what came before it: %1.</source>
        <translation>Diese warteten auf das Gestrichene und warten nun weder darauf noch auf das, was davor kam: %1.</translation>
    </message>
    <message>
        <source>That drops all of it.</source>
        <translation>Damit ist alles gestrichen.</translation>
    </message>
    <message>
        <source>There is no open order in this to let run, so nothing was approved.</source>
        <translation>Es gibt hier keinen offenen Auftrag, der laufen könnte, daher wurde nichts genehmigt.</translation>
    </message>
    <message>
        <source>Approve it without that.</source>
        <translation>Genehmigen Sie es ohne das.</translation>
    </message>
    <message>
        <source>Approve or reject it.</source>
        <translation>Genehmigen Sie es, oder lehnen Sie es ab.</translation>
    </message>
    <message numerus="yes">
        <source>This relay has the results of %n orders, all done.</source>
        <translation>
            <numerusform>Diese Übergabe hat das Ergebnis von %n Auftrag, der fertig ist.</numerusform>
            <numerusform>Diese Übergabe hat die Ergebnisse von %n Aufträgen, die alle fertig sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say which to send back, with --issue.</source>
        <translation>Sagen Sie mit --issue, welcher zurückgehen soll.</translation>
    </message>
    <message>
        <source>Relay %1 holds no question.</source>
        <translation>Die Übergabe %1 enthält keine Frage.</translation>
    </message>
    <message>
        <source>These results still wait: %1.</source>
        <translation>Diese Ergebnisse warten noch: %1.</translation>
    </message>
    <message>
        <source>Relay %1 holds no result.</source>
        <translation>Die Übergabe %1 enthält kein Ergebnis.</translation>
    </message>
    <message>
        <source>The relay has no waiting result for “%1”.</source>
        <translation>Die Übergabe hat kein wartendes Ergebnis für „%1“.</translation>
    </message>
    <message>
        <source>Give an answer, or the number of a choice.</source>
        <translation>Geben Sie eine Antwort oder die Nummer einer Auswahl an.</translation>
    </message>
    <message>
        <source>The question has no choice %1.</source>
        <translation>Die Frage hat keine Auswahl %1.</translation>
    </message>
    <message>
        <source>It offers none, so answer in words.</source>
        <translation>Sie bietet keine an; antworten Sie in Worten.</translation>
    </message>
    <message>
        <source>%1 accepted the result of %2</source>
        <translation>%1 nahm das Ergebnis von %2 ab</translation>
    </message>
    <message>
        <source>%1 sent %2 back</source>
        <translation>%1 schickte %2 zurück</translation>
    </message>
    <message>
        <source>%1 answered %3 on %2</source>
        <translation>%1 antwortete %3 zu %2</translation>
    </message>
    <message>
        <source>%1 made %2 an order</source>
        <translation>%1 machte %2 zum Auftrag</translation>
    </message>
    <message>
        <source>%1 let the plan of %2 run</source>
        <translation>%1 ließ den Plan von %2 laufen</translation>
    </message>
    <message>
        <source>%1 stopped the plan of %2</source>
        <translation>%1 hielt den Plan von %2 an</translation>
    </message>
    <message>
        <source>%1 changed %2</source>
        <translation>%1 änderte %2</translation>
    </message>
    <message>
        <source>With other terms, this no longer runs without you: %1. Let it run again if it should.</source>
        <translation>Mit geänderten Bedingungen läuft dies nicht mehr ohne Sie: %1. Lassen Sie es bei Bedarf wieder laufen.</translation>
    </message>
    <message>
        <source>%1. Criteria met: %3 (of %2)</source>
        <translation>%1. Erfüllte Kriterien: %3 (von %2)</translation>
    </message>
    <message>
        <source>The criteria of %1 have changed since you took it, so nothing was written.</source>
        <translation>Die Kriterien von %1 haben sich geändert, seit Sie den Auftrag übernommen haben, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Read them with “next”, and then finish.</source>
        <translation>Lesen Sie sie mit „next“, und schließen Sie dann ab.</translation>
    </message>
    <message>
        <source>The gatekeeper has the question. Its agent waits until the gatekeeper or a person comments on the issue.</source>
        <translation>Der Gatekeeper hat die Frage. Ihr Agent wartet, bis der Gatekeeper oder eine Person das Ticket kommentiert.</translation>
    </message>
    <message>
        <source>The orders that it closed stay closed. Reopen one to have it done again.</source>
        <translation>Die damit geschlossenen Aufträge bleiben geschlossen. Öffnen Sie einen wieder, damit er erneut bearbeitet wird.</translation>
    </message>
    <message>
        <source>%1, was %2</source>
        <translation>%1, vorher %2</translation>
    </message>
    <message>
        <source>These are closed without being done, so whatever waited for them can start: %1.</source>
        <translation>Diese sind geschlossen, ohne fertig zu sein. Was auf sie wartete, kann daher beginnen: %1.</translation>
    </message>
    <message>
        <source>Put it on a Git server with “deaddrop server set URL”, or give its address there with --url.</source>
        <translation>Legen Sie es mit „deaddrop server set URL“ auf einen Git-Server, oder geben Sie seine dortige Adresse mit --url an.</translation>
    </message>
    <message>
        <source>The time limit is a number of minutes, such as 45 or 0.5, or 0 for none.</source>
        <translation>Das Zeitlimit ist eine Zahl von Minuten, etwa 45 oder 0.5, oder 0 für keines.</translation>
    </message>
    <message>
        <source>By its runner&apos;s account: %1.</source>
        <translation>Laut seinem Runner: %1.</translation>
    </message>
    <message>
        <source>in a sandbox, set DEADDROP_TICKET to it and run “deaddrop join”. It is a secret, and is not shown again. It admits %1 keys as %2, until %3.</source>
        <translation>Setzen Sie in einer Sandbox DEADDROP_TICKET darauf und führen Sie „deaddrop join“ aus. Er ist geheim und wird nicht noch einmal gezeigt. Er lässt %1 Schlüssel als %2 zu, bis %3.</translation>
    </message>
    <message>
        <source>There are no tickets. An owner makes one with “deaddrop ticket new NAME”.</source>
        <translation>Es gibt keine Beitrittspässe. Ein Eigentümer erstellt einen mit „deaddrop ticket new NAME“.</translation>
    </message>
    <message>
        <source>%1 of %2 used</source>
        <translation>%1 von %2 genutzt</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>every agent</source>
        <translation>alle Agenten</translation>
    </message>
    <message>
        <source>Asked %1 to stop.</source>
        <translation>Stopp angefordert für %1.</translation>
    </message>
    <message>
        <source>Asked %1 to pause.</source>
        <translation>Pause angefordert für %1.</translation>
    </message>
    <message>
        <source>Asked %1 to resume.</source>
        <translation>Fortsetzen angefordert für %1.</translation>
    </message>
    <message>
        <source>stop requested</source>
        <translation>Stopp angefordert</translation>
    </message>
    <message>
        <source>pause requested</source>
        <translation>Pause angefordert</translation>
    </message>
    <message>
        <source>Its file “ticket” is a secret.</source>
        <translation>Seine Datei „ticket“ ist geheim.</translation>
    </message>
    <message>
        <source>Put it on a server…</source>
        <translation>Auf einen Server legen…</translation>
    </message>
    <message>
        <source>Your changes are saved on this machine. Background syncs wait longer and longer between tries.</source>
        <translation>Ihre Änderungen sind auf diesem Rechner gespeichert. Abgleiche im Hintergrund warten zwischen den Versuchen immer länger.</translation>
    </message>
    <message>
        <source>%1 asks for fewer requests.</source>
        <translation>%1 bittet um weniger Anfragen.</translation>
    </message>
    <message>
        <source>%1 answered with an error of its own.</source>
        <translation>%1 hat mit einem eigenen Fehler geantwortet.</translation>
    </message>
    <message>
        <source>%1 knows who you are, and does not let you do this.</source>
        <translation>%1 kennt Sie, erlaubt Ihnen das aber nicht.</translation>
    </message>
    <message>
        <source>Ask its administrator for write access for that account or key.</source>
        <translation>Bitten Sie die Administration um Schreibzugriff für dieses Konto oder diesen Schlüssel.</translation>
    </message>
    <message>
        <source>The request to %1 was refused with no reason, as a sandbox&apos;s policy or a proxy does.</source>
        <translation>Die Anfrage an %1 wurde ohne Begründung abgelehnt, wie es die Richtlinie einer Sandbox oder ein Proxy tut.</translation>
    </message>
    <message>
        <source>Check that their rules allow this repository, as it is spelled here, and then that your account may use it.</source>
        <translation>Prüfen Sie, ob deren Regeln dieses Repository in dieser Schreibweise erlauben, und dann, ob Ihr Konto es nutzen darf.</translation>
    </message>
    <message>
        <source>Name one agent, or give --all.</source>
        <translation>Nennen Sie einen Agenten, oder geben Sie --all an.</translation>
    </message>
    <message>
        <source>A ticket names its root and its role, so give neither.</source>
        <translation>Ein Beitrittspass nennt seine Wurzel und seine Rolle, geben Sie also keines von beiden an.</translation>
    </message>
    <message>
        <source>The command is done: %1.</source>
        <translation>Der Befehl ist fertig: %1.</translation>
    </message>
    <message>
        <source>The command was ended at its time limit.</source>
        <translation>Der Befehl wurde an seinem Zeitlimit beendet.</translation>
    </message>
    <message>
        <source>The command ended with status %1.</source>
        <translation>Der Befehl endete mit Status %1.</translation>
    </message>
    <message>
        <source>The command has failed %1 times, so the runner ends.</source>
        <translation>Der Befehl ist %1-mal fehlgeschlagen, daher endet der Runner.</translation>
    </message>
    <message>
        <source>Its output says why. What had arrived is kept for the next start.</source>
        <translation>Seine Ausgabe nennt den Grund. Was eingetroffen war, bleibt für den nächsten Start erhalten.</translation>
    </message>
    <message>
        <source>Stopped the command. What had arrived is kept for its next start.</source>
        <translation>Der Befehl wurde gestoppt. Was eingetroffen war, bleibt für seinen nächsten Start erhalten.</translation>
    </message>
    <message>
        <source>Working on %1: %2</source>
        <translation>Arbeitet an %1: %2</translation>
    </message>
    <message>
        <source>The command ended with status %1, and gave no result.</source>
        <translation>Der Befehl endete mit Status %1 und gab kein Ergebnis.</translation>
    </message>
    <message>
        <source>%1 waits for a person&apos;s answer.</source>
        <translation>%1 wartet auf die Antwort einer Person.</translation>
    </message>
    <message>
        <source>%1 was closed or taken away, so the work on it was ended.</source>
        <translation>%1 wurde geschlossen oder entzogen, daher wurde die Arbeit daran beendet.</translation>
    </message>
    <message>
        <source>The runner ended the command at its time limit, with no result.</source>
        <translation>Der Runner hat den Befehl an seinem Zeitlimit beendet, ohne Ergebnis.</translation>
    </message>
    <message>
        <source>The runner started the command %1 times, and it gave no result. It last ended with status %2.</source>
        <translation>Der Runner hat den Befehl %1-mal gestartet, ohne Ergebnis. Zuletzt endete er mit Status %2.</translation>
    </message>
    <message>
        <source>Reported %1 as failed.</source>
        <translation>%1 wurde als fehlgeschlagen gemeldet.</translation>
    </message>
    <message>
        <source>There is no program “%1” that can be run.</source>
        <translation>Es gibt kein ausführbares Programm „%1“.</translation>
    </message>
    <message>
        <source>Install it, or give its path. No order was taken.</source>
        <translation>Installieren Sie es, oder geben Sie seinen Pfad an. Es wurde kein Auftrag übernommen.</translation>
    </message>
    <message>
        <source>The runner never acts as a person.</source>
        <translation>Der Runner handelt nie als Person.</translation>
    </message>
    <message>
        <source>Name an agent, an auditor or a gatekeeper with --as.</source>
        <translation>Nennen Sie mit --as einen Agenten, einen Prüfer oder einen Gatekeeper.</translation>
    </message>
    <message>
        <source>A runner is working as %1 on this machine already.</source>
        <translation>Auf diesem Rechner arbeitet bereits ein Runner als %1.</translation>
    </message>
    <message>
        <source>Give each runner an identity or a sandbox of its own.</source>
        <translation>Geben Sie jedem Runner eine eigene Identität oder Sandbox.</translation>
    </message>
    <message>
        <source>The command has given no result on %1 orders in a row, so the runner ends.</source>
        <translation>Der Befehl hat bei %1 Aufträgen in Folge kein Ergebnis gegeben, daher endet der Runner.</translation>
    </message>
    <message>
        <source>Its output says why. Mend that, and send those orders back.</source>
        <translation>Seine Ausgabe nennt den Grund. Beheben Sie ihn, und senden Sie diese Aufträge zurück.</translation>
    </message>
    <message>
        <source>Resumed by a person.</source>
        <translation>Von einer Person fortgesetzt.</translation>
    </message>
    <message>
        <source>Paused by a person.</source>
        <translation>Von einer Person pausiert.</translation>
    </message>
    <message>
        <source>Stopped by a person.</source>
        <translation>Von einer Person gestoppt.</translation>
    </message>
    <message>
        <source>Waiting for work as %1.</source>
        <translation>Wartet als %1 auf Arbeit.</translation>
    </message>
    <message>
        <source>Some writes are not published yet.</source>
        <translation>Einige Änderungen sind noch nicht veröffentlicht.</translation>
    </message>
    <message>
        <source>Syncing fails: %1.</source>
        <translation>Der Abgleich schlägt fehl: %1.</translation>
    </message>
    <message>
        <source>Syncing works again.</source>
        <translation>Der Abgleich funktioniert wieder.</translation>
    </message>
    <message>
        <source>This identity&apos;s key has been revoked, so the runner ends.</source>
        <translation>Der Schlüssel dieser Identität wurde widerrufen, daher endet der Runner.</translation>
    </message>
    <message>
        <source>Ask an owner for a new ticket.</source>
        <translation>Bitten Sie einen Eigentümer um einen neuen Beitrittspass.</translation>
    </message>
    <message>
        <source>Starting it again in %1 s.</source>
        <translation>Neuer Start in %1 s.</translation>
    </message>
    <message>
        <source>The command could not be started: %1.</source>
        <translation>Der Befehl konnte nicht gestartet werden: %1.</translation>
    </message>
    <message>
        <source>No agent is called “%1”.</source>
        <translation>Kein Agent heißt „%1“.</translation>
    </message>
    <message>
        <source>A key joined with the ticket of %1 after that had expired, and gave a false time. The ticket has leaked, so revoke it.</source>
        <translation>Ein Schlüssel ist mit dem abgelaufenen Beitrittspass von %1 beigetreten und hat eine falsche Zeit angegeben. Der Pass ist durchgesickert; widerrufen Sie ihn.</translation>
    </message>
    <message>
        <source>Two keys have taken the same use of the ticket of %1, and only one counts. The ticket has leaked, so revoke it.</source>
        <translation>Zwei Schlüssel haben dieselbe Nutzung des Beitrittspasses von %1 genommen, und nur einer zählt. Der Pass ist durchgesickert; widerrufen Sie ihn.</translation>
    </message>
    <message>
        <source>%1 has paused this agent, so it gets no new work.</source>
        <translation>%1 hat diesen Agenten pausiert, daher erhält er keine neue Arbeit.</translation>
    </message>
    <message>
        <source>Finish what you hold, and wait to be resumed.</source>
        <translation>Beenden Sie, was Sie halten, und warten Sie auf das Fortsetzen.</translation>
    </message>
    <message>
        <source>%1 has stopped this agent.</source>
        <translation>%1 hat diesen Agenten gestoppt.</translation>
    </message>
    <message>
        <source>Do no more work until you are resumed.</source>
        <translation>Arbeiten Sie bis zum Fortsetzen nicht weiter.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 Tokens</translation>
    </message>
    <message>
        <source>started %1 times</source>
        <translation>%1-mal gestartet</translation>
    </message>
    <message>
        <source>all agents</source>
        <translation>alle Agenten</translation>
    </message>
    <message numerus="yes">
        <source>%1, by a ticket for %n key(s)</source>
        <translation>
            <numerusform>%1, per Beitrittspass für %n Schlüssel</numerusform>
            <numerusform>%1, per Beitrittspass für %n Schlüssel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 paused %3</source>
        <translation>%1 hat %3 pausiert</translation>
    </message>
    <message>
        <source>%1 stopped %3</source>
        <translation>%1 hat %3 gestoppt</translation>
    </message>
    <message>
        <source>%1 resumed %3</source>
        <translation>%1 hat %3 fortgesetzt</translation>
    </message>
    <message>
        <source>The MCP entry for Claude Code, and for most other clients.</source>
        <translation>Der MCP-Eintrag für Claude Code und die meisten anderen Clients.</translation>
    </message>
    <message>
        <source>The MCP entry for Codex&apos;s config.toml.</source>
        <translation>Der MCP-Eintrag für die config.toml von Codex.</translation>
    </message>
    <message>
        <source>The MCP entry for Gemini CLI&apos;s settings.json.</source>
        <translation>Der MCP-Eintrag für die settings.json von Gemini CLI.</translation>
    </message>
    <message>
        <source>The MCP entry for opencode.</source>
        <translation>Der MCP-Eintrag für opencode.</translation>
    </message>
    <message>
        <source>Run it in the sandbox. It sets up Git, clones the code and joins: with DEADDROP_TICKET at once, and otherwise by asking.</source>
        <translation>In der Sandbox ausführen. Es richtet Git ein, klont den Code und tritt bei: mit DEADDROP_TICKET sofort, sonst per Anfrage.</translation>
    </message>
    <message>
        <source>What the sandbox runs: the set-up, and then the runner.</source>
        <translation>Was die Sandbox ausführt: die Einrichtung und dann den Runner.</translation>
    </message>
    <message>
        <source>What the runner starts for each order.</source>
        <translation>Was der Runner für jeden Auftrag startet.</translation>
    </message>
    <message>
        <source>It follows each prompt. Add your own instructions here.</source>
        <translation>Es folgt auf jeden Prompt. Fügen Sie hier eigene Anweisungen hinzu.</translation>
    </message>
    <message>
        <source>Run this. It builds the image and starts the agent in OpenShell. Add --provider with the model&apos;s provider.</source>
        <translation>Führen Sie dies aus. Es baut das Image und startet den Agenten in OpenShell. Ergänzen Sie --provider mit dem Provider des Modells.</translation>
    </message>
    <message>
        <source>Run this, with %1 and %2 set. It builds the image and starts the agent. A container has the real keys and the whole network.</source>
        <translation>Führen Sie dies mit gesetztem %1 und %2 aus. Es baut das Image und startet den Agenten. Ein Container hat die echten Schlüssel und das ganze Netz.</translation>
    </message>
    <message>
        <source>The sandbox&apos;s image. It holds no secret.</source>
        <translation>Das Image der Sandbox. Es enthält kein Geheimnis.</translation>
    </message>
    <message>
        <source>The client&apos;s settings, which turn every other tool off.</source>
        <translation>Die Einstellungen des Clients, die jedes andere Werkzeug abschalten.</translation>
    </message>
    <message>
        <source>Runs the gatekeeper unattended: it starts the client whenever something has been approved.</source>
        <translation>Führt den Gatekeeper unbeaufsichtigt aus: Der Client startet, sobald etwas genehmigt wurde.</translation>
    </message>
    <message>
        <source>This system&apos;s Deaddrop cannot be copied into a Linux sandbox.</source>
        <translation>Das Deaddrop dieses Systems lässt sich nicht in eine Linux-Sandbox kopieren.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a variable, a provider or a model.</source>
        <translation>„%1“ kann nicht der Name einer Variablen, eines Providers oder eines Modells sein.</translation>
    </message>
    <message>
        <source>These are plain names, such as GITHUB_TOKEN, acme-git and sonnet.</source>
        <translation>Das sind einfache Namen wie GITHUB_TOKEN, acme-git und sonnet.</translation>
    </message>
    <message>
        <source>“%1” is a host, and no repository.</source>
        <translation>„%1“ ist ein Host und kein Repository.</translation>
    </message>
    <message>
        <source>--token takes HOST=VARIABLE, for the host of a code repository that is not the workflow&apos;s.</source>
        <translation>--token erwartet HOST=VARIABLE, für den Host eines Code-Repositorys, der nicht der des Workflows ist.</translation>
    </message>
    <message>
        <source>A token goes only to its own host, so %1 cannot serve two.</source>
        <translation>Ein Token geht nur an seinen eigenen Host, daher kann %1 nicht zweien dienen.</translation>
    </message>
    <message>
        <source>The model&apos;s address must be a plain one, such as %1.</source>
        <translation>Die Adresse des Modells muss eine einfache sein, etwa %1.</translation>
    </message>
    <message>
        <source>This project is in a folder, and a sandbox needs an https address to reach it by.</source>
        <translation>Dieses Projekt liegt in einem Ordner, und eine Sandbox braucht eine https-Adresse, um es zu erreichen.</translation>
    </message>
    <message>
        <source>A kit gives opencode Anthropic&apos;s provider only, so its model begins with “anthropic/”.</source>
        <translation>Ein Kit gibt opencode nur den Provider von Anthropic, daher beginnt sein Modell mit „anthropic/“.</translation>
    </message>
    <message>
        <source>%1 cannot be a gatekeeper, because its own tools cannot all be turned off.</source>
        <translation>%1 kann kein Gatekeeper sein, weil sich seine eigenen Werkzeuge nicht alle abschalten lassen.</translation>
    </message>
    <message>
        <source>Use Claude Code, Gemini CLI or opencode.</source>
        <translation>Verwenden Sie Claude Code, Gemini CLI oder opencode.</translation>
    </message>
    <message>
        <source>Install that, and try again.</source>
        <translation>Installieren Sie das, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The ticket of %1 has been revoked.</source>
        <translation>Der Beitrittspass von %1 wurde widerrufen.</translation>
    </message>
    <message>
        <source>To give it a new one, open its settings and start it from there.</source>
        <translation>Um ihm einen neuen zu geben, öffnen Sie seine Einstellungen und starten Sie ihn von dort.</translation>
    </message>
    <message>
        <source>Choose a client.</source>
        <translation>Wählen Sie einen Client.</translation>
    </message>
    <message>
        <source>It needs a key for its model.</source>
        <translation>Er braucht einen Schlüssel für sein Modell.</translation>
    </message>
    <message>
        <source>%1 runs here in another role.</source>
        <translation>%1 läuft hier in einer anderen Rolle.</translation>
    </message>
    <message>
        <source>%1 is not set up to run on this machine.</source>
        <translation>%1 ist für diesen Rechner nicht eingerichtet.</translation>
    </message>
    <message>
        <source>%1 is no gatekeeper on this machine.</source>
        <translation>%1 ist auf diesem Rechner kein Gatekeeper.</translation>
    </message>
    <message>
        <source>Run this, with %1 and %2 set. It starts the agent in sandbox-runtime, which is given stand-ins for both.</source>
        <translation>Führen Sie dies mit gesetztem %1 und %2 aus. Es startet den Agenten in sandbox-runtime, das für beide Platzhalter erhält.</translation>
    </message>
    <message>
        <source>What the sandbox may reach, read and write.</source>
        <translation>Was die Sandbox erreichen, lesen und schreiben darf.</translation>
    </message>
    <message>
        <source>A ticket keeps the name and the role that it was made with.</source>
        <translation>Ein Beitrittspass behält den Namen und die Rolle, mit denen er erstellt wurde.</translation>
    </message>
    <message>
        <source>Revoke it, and make a new one.</source>
        <translation>Widerrufen Sie ihn, und erstellen Sie einen neuen.</translation>
    </message>
    <message>
        <source>This project has no such ticket.</source>
        <translation>Dieses Projekt hat keinen solchen Beitrittspass.</translation>
    </message>
    <message>
        <source>Check that it was copied whole, and that the owner who made it has synced.</source>
        <translation>Prüfen Sie, ob er vollständig kopiert wurde und ob der Eigentümer, der ihn erstellt hat, abgeglichen hat.</translation>
    </message>
    <message>
        <source>Ask an owner for a new one.</source>
        <translation>Bitten Sie einen Eigentümer um einen neuen.</translation>
    </message>
    <message numerus="yes">
        <source>The ticket of %1 has been used %n time(s), which is all that it allows.</source>
        <translation>
            <numerusform>Der Beitrittspass von %1 wurde %n-mal genutzt, und mehr erlaubt er nicht.</numerusform>
            <numerusform>Der Beitrittspass von %1 wurde %n-mal genutzt, und mehr erlaubt er nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ticket of %1 expired at %2.</source>
        <translation>Der Beitrittspass von %1 ist am %2 abgelaufen.</translation>
    </message>
    <message>
        <source>This identity is %1 already, so it cannot join as %2.</source>
        <translation>Diese Identität ist bereits %1 und kann daher nicht als %2 beitreten.</translation>
    </message>
    <message>
        <source>Use the ticket in a sandbox of its own, or name a new identity with --as.</source>
        <translation>Verwenden Sie den Beitrittspass in einer eigenen Sandbox, oder nennen Sie mit --as eine neue Identität.</translation>
    </message>
    <message>
        <source>That is not a whole ticket.</source>
        <translation>Das ist kein vollständiger Beitrittspass.</translation>
    </message>
    <message>
        <source>A ticket is one line of 113 characters that begins with “deaddrop-ticket:”.</source>
        <translation>Ein Beitrittspass ist eine Zeile aus 113 Zeichen, die mit „deaddrop-ticket:“ beginnt.</translation>
    </message>
    <message>
        <source>A ticket makes an agent or an auditor, and nothing else.</source>
        <translation>Ein Beitrittspass macht einen Agenten oder Prüfer und nichts anderes.</translation>
    </message>
    <message>
        <source>A ticket has from 1 to %1 uses.</source>
        <translation>Ein Beitrittspass hat 1 bis %1 Nutzungen.</translation>
    </message>
    <message>
        <source>That time has passed, so no ticket was made.</source>
        <translation>Diese Zeit ist vorbei, daher wurde kein Beitrittspass erstellt.</translation>
    </message>
    <message>
        <source>Give a later one, or a span such as 30d.</source>
        <translation>Geben Sie eine spätere an, oder eine Spanne wie 30d.</translation>
    </message>
    <message>
        <source>No ticket is called “%1”.</source>
        <translation>Kein Beitrittspass heißt „%1“.</translation>
    </message>
    <message>
        <source>“deaddrop ticket list” shows them.</source>
        <translation>„deaddrop ticket list“ zeigt sie.</translation>
    </message>
    <message>
        <source>It had been revoked already, so nothing was changed.</source>
        <translation>Er war bereits widerrufen, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>%1 holds another project.</source>
        <translation>%1 enthält ein anderes Projekt.</translation>
    </message>
    <message>
        <source>Create an empty repository for this one.</source>
        <translation>Erstellen Sie für dieses ein leeres Repository.</translation>
    </message>
    <message>
        <source>This repository has a remote already: %1.</source>
        <translation>Dieses Repository hat bereits ein Remote: %1.</translation>
    </message>
    <message>
        <source>To move it, change that with Git, and run “deaddrop sync --accept-remote”.</source>
        <translation>Zum Umziehen ändern Sie das mit Git und führen „deaddrop sync --accept-remote“ aus.</translation>
    </message>
    <message>
        <source>Check the address and the network. The project stays on this machine.</source>
        <translation>Prüfen Sie die Adresse und das Netzwerk. Das Projekt bleibt auf diesem Rechner.</translation>
    </message>
    <message>
        <source>It may read and push to %1.</source>
        <translation>Er darf %1 lesen und dorthin pushen.</translation>
    </message>
    <message>
        <source>It may read %1.</source>
        <translation>Er darf %1 lesen.</translation>
    </message>
    <message>
        <source>It can use a model&apos;s key, and send what it has to %1.</source>
        <translation>Er kann den Schlüssel eines Modells nutzen und, was er hat, an %1 senden.</translation>
    </message>
    <message>
        <source>It reaches no other host, and is given stand-ins for the Git token and the model&apos;s key.</source>
        <translation>Er erreicht keinen anderen Host und erhält Platzhalter für das Git-Token und den Schlüssel des Modells.</translation>
    </message>
    <message>
        <source>It reaches the whole network, and holds the real Git token and model&apos;s key.</source>
        <translation>Er erreicht das ganze Netz und hält das echte Git-Token und den echten Schlüssel des Modells.</translation>
    </message>
    <message>
        <source>The command prints faster than this is read, so some of it is left out.</source>
        <translation>Der Befehl gibt schneller aus, als gelesen wird; ein Teil wird daher ausgelassen.</translation>
    </message>
    <message>
        <source>“deaddrop agents” shows which agents have confirmed it. Auditors and gatekeepers are not listed there.</source>
        <translation>„deaddrop agents“ zeigt, welche Agenten es bestätigt haben. Auditoren und Gatekeeper stehen dort nicht.</translation>
    </message>
    <message>
        <source>not connected yet</source>
        <translation>noch nicht verbunden</translation>
    </message>
    <message>
        <source>You did not sign in, so nothing was exchanged.</source>
        <translation>Sie haben sich nicht angemeldet, daher wurde nichts ausgetauscht.</translation>
    </message>
    <message>
        <source>Starting the command. New items for it: %1.</source>
        <translation>Der Befehl wird gestartet. Neue Einträge für ihn: %1.</translation>
    </message>
    <message>
        <source>The Git host did not answer in time.</source>
        <translation>Der Git-Host hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>There is no kit in %1.</source>
        <translation>In %1 liegt kein Kit.</translation>
    </message>
    <message>
        <source>Leave out --again to make one.</source>
        <translation>Lassen Sie --again weg, um eines zu erstellen.</translation>
    </message>
    <message>
        <source>Inside the sandbox, %1 is not this machine. Give an address that it can reach, with --url.</source>
        <translation>In der Sandbox ist %1 nicht dieser Rechner. Geben Sie mit --url eine erreichbare Adresse an.</translation>
    </message>
    <message>
        <source>%1 is not installed. Install it, and run this with --again.</source>
        <translation>%1 ist nicht installiert. Installieren Sie es und wiederholen Sie dies mit --again.</translation>
    </message>
    <message>
        <source>The kit in %1 is for another name or role.</source>
        <translation>Das Kit in %1 gehört zu einem anderen Namen oder einer anderen Rolle.</translation>
    </message>
    <message>
        <source>Choose a new folder, or renew the kit there with “deaddrop sandbox … --again”; nothing was written.</source>
        <translation>Wählen Sie einen neuen Ordner oder erneuern Sie das Kit dort mit „deaddrop sandbox … --again“; nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>%1 is no folder that can be written to.</source>
        <translation>%1 ist kein beschreibbarer Ordner.</translation>
    </message>
    <message>
        <source>These programs are not installed: %1.</source>
        <translation>Diese Programme sind nicht installiert: %1.</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>%1 konnte nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>Code, and text from the board that no person has read, can go to %1 through: %2. Give them only code that may go there.</source>
        <translation>Code und Text vom Board, den kein Mensch gelesen hat, können an %1 gehen, und zwar über: %2. Geben Sie ihnen nur Code, der dorthin darf.</translation>
    </message>
    <message>
        <source>Gave up the order</source>
        <translation>Hat den Auftrag abgegeben</translation>
    </message>
    <message>
        <source>Took the order</source>
        <translation>Hat den Auftrag übernommen</translation>
    </message>
    <message>
        <source>Gave back %1, which no runner was working on.</source>
        <translation>%1 zurückgegeben, da kein Runner daran arbeitete.</translation>
    </message>
    <message>
        <source>stalled plans</source>
        <translation>stockende Pläne</translation>
    </message>
    <message>
        <source>snoozed</source>
        <translation>zurückgestellt</translation>
    </message>
    <message>
        <source>%1/%2 merged</source>
        <extracomment>How many of a repository&apos;s commits are merged. There is very little room.</extracomment>
        <translation>%1/%2 gemergt</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>%1, in your words</source>
        <extracomment>%1 is a label such as Title or Comment.</extracomment>
        <translation>%1, in Ihren Worten</translation>
    </message>
    <message>
        <source>%1 passed this. %2</source>
        <translation>%1 hat zugestimmt. %2</translation>
    </message>
    <message>
        <source>%1 flagged this. %2</source>
        <translation>%1 hat Bedenken. %2</translation>
    </message>
    <message>
        <source>%1 blocked this. %2</source>
        <translation>%1 hat dies gesperrt. %2</translation>
    </message>
    <message>
        <source>The auditors have not passed this yet. To let it through now, you give a reason, which is recorded.</source>
        <translation>Die Prüfer haben dies noch nicht freigegeben. Um es jetzt durchzulassen, nennen Sie einen Grund, der festgehalten wird.</translation>
    </message>
    <message>
        <source>No member has signed this, so anyone who can push may have written it.</source>
        <translation>Kein Mitglied hat dies signiert; jeder, der pushen kann, könnte es geschrieben haben.</translation>
    </message>
    <message>
        <source>Once you approve this, anyone who can read the repository can read it. Check it for secrets: the scanner does not know them all.</source>
        <translation>Sobald Sie dies genehmigen, kann es jeder lesen, der das Repository lesen kann. Prüfen Sie es auf Geheimnisse: Der Scanner kennt nicht alle.</translation>
    </message>
    <message>
        <source>What passes, the gatekeeper reads and may act on. Unmarked does not mean safe: the scanner misses most instructions aimed at a model.</source>
        <translation>Was durchgeht, liest der Gatekeeper und handelt womöglich danach. Unmarkiert heißt nicht sicher: Der Scanner übersieht die meisten Anweisungen an ein Modell.</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s)</source>
        <translation>
            <numerusform>%n Commit</numerusform>
            <numerusform>%n Commits</numerusform>
        </translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Gemergt</translation>
    </message>
    <message>
        <source>Not merged</source>
        <translation>Nicht gemergt</translation>
    </message>
    <message>
        <source>%1 of %2 merged</source>
        <translation>%1 von %2 gemergt</translation>
    </message>
    <message numerus="yes">
        <source>The changes below also cover %n earlier commit(s).</source>
        <translation>
            <numerusform>Die Änderungen unten umfassen auch %n früheren Commit.</numerusform>
            <numerusform>Die Änderungen unten umfassen auch %n frühere Commits.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 approved what %2 wrote</source>
        <translation>%1 genehmigte, was %2 schrieb</translation>
    </message>
    <message>
        <source>%1 sent out what %2 wrote</source>
        <translation>%1 schickte hinaus, was %2 schrieb</translation>
    </message>
    <message>
        <source>%1 rejected what %2 wrote</source>
        <translation>%1 lehnte ab, was %2 schrieb</translation>
    </message>
    <message>
        <source>%1 withdrew the approval of what %2 wrote</source>
        <translation>%1 zog die Genehmigung dessen zurück, was %2 schrieb</translation>
    </message>
    <message>
        <source>%1 reworded what %2 wrote</source>
        <translation>%1 formulierte um, was %2 schrieb</translation>
    </message>
    <message>
        <source>%1 did not let %2 in</source>
        <translation>%1 ließ %2 nicht ein</translation>
    </message>
    <message>
        <source>%1 quarantined changes</source>
        <translation>%1 stellte Änderungen unter Quarantäne</translation>
    </message>
    <message>
        <source>%1 put changes back on the board</source>
        <translation>%1 holte Änderungen auf das Board zurück</translation>
    </message>
    <message>
        <source>%1 approved the board as it was</source>
        <translation>%1 genehmigte das Board, wie es war</translation>
    </message>
    <message>
        <source>%1 let %2 in</source>
        <translation>%1 ließ %2 ein</translation>
    </message>
    <message>
        <source>%1 revoked %2</source>
        <translation>%1 widerrief %2</translation>
    </message>
    <message>
        <source>%1 changed the rules of the gate</source>
        <translation>%1 änderte die Regeln der Schleuse</translation>
    </message>
    <message>
        <source>%1 held back what the gatekeeper wrote</source>
        <translation>%1 hielt zurück, was der Gatekeeper schrieb</translation>
    </message>
    <message>
        <source>%1 named %2 as the founder&apos;s successor</source>
        <translation>%1 bestimmte %2 zum Nachfolger des Gründers</translation>
    </message>
    <message>
        <source>%1 took over from the founder</source>
        <translation>%1 übernahm vom Gründer</translation>
    </message>
    <message>
        <source>%1 wrote off missing changes</source>
        <translation>%1 schrieb fehlende Änderungen ab</translation>
    </message>
    <message>
        <source>%1 purged changes</source>
        <translation>%1 tilgte Änderungen</translation>
    </message>
    <message>
        <source>%1 accepted the work of %2</source>
        <translation>%1 nahm die Arbeit von %2 ab</translation>
    </message>
    <message>
        <source>%1 requested changes</source>
        <translation>%1 bat um Änderungen</translation>
    </message>
    <message>
        <source>%1 answered %2</source>
        <translation>%1 antwortete %2</translation>
    </message>
    <message>
        <source>%1 made an issue an order</source>
        <translation>%1 machte ein Ticket zum Auftrag</translation>
    </message>
    <message>
        <source>%1 let a plan run</source>
        <translation>%1 ließ einen Plan laufen</translation>
    </message>
    <message>
        <source>%1 stopped a plan</source>
        <translation>%1 hielt einen Plan an</translation>
    </message>
    <message>
        <source>%1 paused %2</source>
        <translation>%1 hat %2 pausiert</translation>
    </message>
    <message>
        <source>%1 stopped %2</source>
        <translation>%1 hat %2 gestoppt</translation>
    </message>
    <message>
        <source>%1 resumed %2</source>
        <translation>%1 hat %2 fortgesetzt</translation>
    </message>
    <message>
        <source>%1 took an order from %2</source>
        <translation>%1 nahm %2 einen Auftrag ab</translation>
    </message>
    <message>
        <source>%1 went on waiting for a silent agent</source>
        <translation>%1 wartete weiter auf einen stummen Agenten</translation>
    </message>
    <message>
        <source>an unverified author</source>
        <translation>einem unbestätigten Autor</translation>
    </message>
    <message>
        <source>The app of %1 approved a status change by %2</source>
        <translation>Die App von %1 genehmigte eine Statusänderung von %2</translation>
    </message>
    <message numerus="yes">
        <source>Approved %n relay(s).</source>
        <translation>
            <numerusform>%n Übergabe genehmigt.</numerusform>
            <numerusform>%n Übergaben genehmigt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rejected %n relay(s).</source>
        <translation>
            <numerusform>%n Übergabe abgelehnt.</numerusform>
            <numerusform>%n Übergaben abgelehnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another agent can now take “%1”.</source>
        <translation>Ein anderer Agent kann jetzt „%1“ übernehmen.</translation>
    </message>
    <message>
        <source>Approved: %1</source>
        <translation>Genehmigt: %1</translation>
    </message>
    <message>
        <source>Approved, and running: %1</source>
        <translation>Genehmigt und läuft: %1</translation>
    </message>
    <message>
        <source>Closed: %1</source>
        <translation>Geschlossen: %1</translation>
    </message>
    <message>
        <source>Sent back: %1</source>
        <translation>Zurückgeschickt: %1</translation>
    </message>
    <message>
        <source>Answered %1.</source>
        <extracomment>%1 is the name of an agent.</extracomment>
        <translation>%1 geantwortet.</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>The plan is stopped.</source>
        <translation>Der Plan ist angehalten.</translation>
    </message>
    <message numerus="yes">
        <source>%n imported issue(s)</source>
        <translation>
            <numerusform>%n importiertes Ticket</numerusform>
            <numerusform>%n importierte Tickets</numerusform>
        </translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Silent agent</source>
        <translation>Stummer Agent</translation>
    </message>
    <message>
        <source>Stalled work</source>
        <translation>Stockende Arbeit</translation>
    </message>
    <message>
        <source>Stalled plan</source>
        <translation>Stockender Plan</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Pläne</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>A piece of work that is given to an agent.</extracomment>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>From the gatekeeper</source>
        <translation>Vom Gatekeeper</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Proposed changes</source>
        <translation>Vorgeschlagene Änderungen</translation>
    </message>
    <message>
        <source>Request to join</source>
        <translation>Beitrittsanfrage</translation>
    </message>
    <message>
        <source>Requests to join</source>
        <translation>Beitrittsanfragen</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Other activity</source>
        <translation>Sonstige Aktivität</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Could not finish</source>
        <translation>Nicht geschafft</translation>
    </message>
    <message>
        <source>Finished plan</source>
        <translation>Fertiger Plan</translation>
    </message>
    <message>
        <source>Running plan</source>
        <translation>Laufender Plan</translation>
    </message>
    <message>
        <source>Several at once</source>
        <translation>Mehrere auf einmal</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>Something is wrong with the project&apos;s history</source>
        <translation>Mit dem Verlauf des Projekts stimmt etwas nicht</translation>
    </message>
    <message>
        <source>The gatekeeper has this question. The agent waits until it answers, or you do.</source>
        <translation>Der Gatekeeper hat diese Frage. Der Agent wartet, bis er antwortet oder Sie es tun.</translation>
    </message>
    <message>
        <source>Also from %1</source>
        <translation>Außerdem von %1</translation>
    </message>
    <message>
        <source>The order</source>
        <translation>Der Auftrag</translation>
    </message>
    <message>
        <source>%1 changed this order on the board. Until you take the change, the agents and the gatekeeper have the order as it was given.</source>
        <translation>%1 hat diesen Auftrag auf dem Board geändert. Bis Sie die Änderung übernehmen, haben Agenten und Gatekeeper den Auftrag wie erteilt.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Also passes to the gatekeeper</source>
        <translation>Geht ebenfalls an den Gatekeeper</translation>
    </message>
    <message>
        <source>%1 took this order, and nothing has come from it since %2. Its sandbox may have stopped.</source>
        <translation>%1 hat diesen Auftrag übernommen und seit %2 nichts von sich hören lassen. Seine Sandbox steht vielleicht still.</translation>
    </message>
    <message>
        <source>What is left</source>
        <translation>Was noch aussteht</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Asks to be</source>
        <translation>Gewünschte Rolle</translation>
    </message>
    <message>
        <source>Its fingerprint</source>
        <translation>Sein Fingerabdruck</translation>
    </message>
    <message>
        <source>Anyone who can push to the repository can ask, under any name. Check the fingerprint against the one shown on the machine that joined. Only an owner can let it in.</source>
        <translation>Jeder, der in das Repository pushen kann, kann unter jedem Namen anfragen. Vergleichen Sie den Fingerabdruck mit dem auf dem beigetretenen Rechner. Nur ein Eigentümer kann ihn einlassen.</translation>
    </message>
    <message>
        <source>The board and the gatekeeper have this differently, as when two people change one thing at once. Choose the version that both are to have.</source>
        <translation>Board und Gatekeeper haben hier Verschiedenes, etwa wenn zwei Personen dasselbe zugleich ändern. Wählen Sie die Fassung, die beide haben sollen.</translation>
    </message>
    <message>
        <source>The issue</source>
        <translation>Das Ticket</translation>
    </message>
    <message>
        <source>After %1</source>
        <extracomment>%1 is the numbers of the orders that must be done first, such as &quot;1, 2&quot;.</extracomment>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Part of %1</source>
        <translation>Teil von %1</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>Put a dropped order back into the plan.</extracomment>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Reword…</source>
        <translation>Umformulieren…</translation>
    </message>
    <message>
        <source>Drop</source>
        <extracomment>Leave one order out of a plan.</extracomment>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Also in the plan</source>
        <translation>Außerdem im Plan</translation>
    </message>
    <message>
        <source>The order has no criteria</source>
        <translation>Der Auftrag hat keine Kriterien</translation>
    </message>
    <message>
        <source>Claims %1 of %2 criteria</source>
        <extracomment>The agent says that it has met so many. Nothing has checked that.</extracomment>
        <translation>Meldet %1 von %2 Kriterien als erfüllt</translation>
    </message>
    <message>
        <source>It says done, but no commit names this order. If the work is code, it has not been pushed to a linked repository, or not fetched yet.</source>
        <translation>Gemeldet ist „erledigt“, doch kein Commit nennt diesen Auftrag. Falls es um Code geht, wurde er in kein verknüpftes Repository gepusht oder noch nicht abgerufen.</translation>
    </message>
    <message>
        <source>The agent&apos;s note</source>
        <translation>Die Notiz des Agenten</translation>
    </message>
    <message>
        <source>What was asked</source>
        <translation>Was verlangt war</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s)</source>
        <translation>
            <numerusform>%n Auftrag</numerusform>
            <numerusform>%n Aufträge</numerusform>
        </translation>
    </message>
    <message>
        <source>No commits</source>
        <translation>Keine Commits</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message numerus="yes">
        <source>Approving passes %n relay(s) to the gatekeeper.</source>
        <translation>
            <numerusform>Genehmigen gibt %n Übergabe an den Gatekeeper.</numerusform>
            <numerusform>Genehmigen gibt %n Übergaben an den Gatekeeper.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approving sends %n relay(s) out to the agents.</source>
        <translation>
            <numerusform>Genehmigen schickt %n Übergabe an die Agenten.</numerusform>
            <numerusform>Genehmigen schickt %n Übergaben an die Agenten.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these can be decided together with others.</source>
        <translation>Nichts davon lässt sich zusammen mit anderem entscheiden.</translation>
    </message>
    <message>
        <source>Left out, to be decided one by one: %1</source>
        <translation>Ausgelassen, einzeln zu entscheiden: %1</translation>
    </message>
    <message>
        <source>Flagged</source>
        <extracomment>The scanner or an auditor has marked it as suspicious.</extracomment>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Nicht signiert</translation>
    </message>
    <message numerus="yes">
        <source>%n more follow once these are decided.</source>
        <translation>
            <numerusform>%n weitere folgt, sobald diese entschieden sind.</numerusform>
            <numerusform>%n weitere folgen, sobald diese entschieden sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>A change that this version cannot read</source>
        <translation>Eine Änderung, die diese Version nicht lesen kann</translation>
    </message>
    <message>
        <source>The command gave %1 back, so this runner leaves it to others.</source>
        <translation>Der Befehl gab %1 zurück, daher überlässt dieser Runner es anderen.</translation>
    </message>
    <message>
        <source>Stopped the work on %1, and gave it back.</source>
        <translation>Die Arbeit an %1 wurde beendet und der Auftrag zurückgegeben.</translation>
    </message>
    <message>
        <source>What it holds could not be given back.</source>
        <translation>Was er hält, ließ sich nicht zurückgeben.</translation>
    </message>
    <message>
        <source>The key %1 claims to have taken over from the founder, and that is disputed, so the founder&apos;s key may have leaked. Ask its owner in person which key is right.</source>
        <translation>Der Schlüssel %1 will vom Gründer übernommen haben, und das ist strittig; der Schlüssel des Gründers könnte also abgeflossen sein. Fragen Sie dessen Inhaber persönlich, welcher Schlüssel stimmt.</translation>
    </message>
    <message>
        <source>Purged changes are still on the branch. If the server has Deaddrop&apos;s guard, install that again, and then purge once more. %1</source>
        <translation>Getilgte Änderungen liegen noch auf dem Branch. Hat der Server Deaddrops Wächter, installieren Sie ihn neu und tilgen Sie noch einmal. %1</translation>
    </message>
    <message numerus="yes">
        <source>The state branch was deleted, with %n change(s), as found on %1 UTC.</source>
        <translation>
            <numerusform>Der Zustandsbranch wurde gelöscht, mit %n Änderung; festgestellt am %1 UTC.</numerusform>
            <numerusform>Der Zustandsbranch wurde gelöscht, mit %n Änderungen; festgestellt am %1 UTC.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>History was rewritten: %n change(s) vanished from %2, as found on %1 UTC.</source>
        <translation>
            <numerusform>Der Verlauf wurde umgeschrieben: %n Änderung verschwand aus %2; festgestellt am %1 UTC.</numerusform>
            <numerusform>Der Verlauf wurde umgeschrieben: %n Änderungen verschwanden aus %2; festgestellt am %1 UTC.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 reuses an id from %2. The more trusted change counts.</source>
        <translation>%1 verwendet eine ID aus %2 erneut. Es gilt die vertrauenswürdigere Änderung.</translation>
    </message>
    <message>
        <source>%1 and %2 both claim to have written the same change, so it counts as not signed.</source>
        <translation>%1 und %2 wollen beide dieselbe Änderung geschrieben haben; sie gilt daher als nicht signiert.</translation>
    </message>
    <message numerus="yes">
        <source>%n purged change(s) are on the branch again, and still apply nowhere. A machine that runs version 0.1.0, or that has not joined, puts them back.</source>
        <translation>
            <numerusform>%n getilgte Änderung liegt wieder auf dem Branch und gilt weiterhin nirgends. Ein Rechner mit Version 0.1.0 oder ohne Beitritt legt sie zurück.</numerusform>
            <numerusform>%n getilgte Änderungen liegen wieder auf dem Branch und gelten weiterhin nirgends. Ein Rechner mit Version 0.1.0 oder ohne Beitritt legt sie zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not follow from the records here, and grants nothing.</source>
        <translation>%1 folgt nicht aus den Einträgen hier und gewährt nichts.</translation>
    </message>
    <message>
        <source>A purge cannot be lifted, since its changes are erased.</source>
        <translation>Eine Tilgung lässt sich nicht aufheben, da ihre Änderungen gelöscht sind.</translation>
    </message>
    <message>
        <source>No agent can start on this now. Check its assignees, its lane and what it waits for.</source>
        <translation>Kein Agent kann jetzt damit beginnen. Prüfen Sie Zuständige, Spalte und worauf es wartet.</translation>
    </message>
    <message>
        <source>Agents can now change the lane, assignees and state that the gatekeeper sees, with nobody looking. No text passes, and at most six changes to an issue, but they can carry a signal and prompt it to act.</source>
        <translation>Agenten können jetzt ungesehen Spalte, Zuständige und Status ändern, die der Gatekeeper sieht. Es geht kein Text durch und höchstens sechs Änderungen je Ticket, doch sie können ein Signal tragen und ihn zum Handeln bringen.</translation>
    </message>
    <message>
        <source>%1 asks to join</source>
        <translation>%1 möchte beitreten</translation>
    </message>
    <message>
        <source>Boards, lanes and labels</source>
        <translation>Boards, Spalten und Labels</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <extracomment>%1 is the title of a plan&apos;s first order, and %2 how many others it has.</extracomment>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Assigned to nobody</source>
        <translation>Niemandem zugewiesen</translation>
    </message>
    <message>
        <source>Assigned to %1</source>
        <translation>%1 zugewiesen</translation>
    </message>
    <message>
        <source>In the goal “%1”</source>
        <translation>Im Ziel „%1“</translation>
    </message>
    <message>
        <source>In no goal</source>
        <translation>In keinem Ziel</translation>
    </message>
    <message>
        <source>Open, in %1</source>
        <translation>Offen, in %1</translation>
    </message>
    <message>
        <source>“%1” waits for nothing</source>
        <translation>„%1“ wartet auf nichts</translation>
    </message>
    <message>
        <source>“%1” waits for %2</source>
        <translation>„%1“ wartet auf %2</translation>
    </message>
    <message>
        <source>“%1” has no parent</source>
        <translation>„%1“ hat kein übergeordnetes Ticket</translation>
    </message>
    <message>
        <source>“%1” is part of %2</source>
        <translation>„%1“ ist Teil von %2</translation>
    </message>
    <message>
        <source>Waits for “%1”.</source>
        <translation>Wartet auf „%1“.</translation>
    </message>
    <message>
        <source>Has a result, and has been neither closed nor sent back.</source>
        <translation>Hat ein Ergebnis und wurde weder geschlossen noch zurückgeschickt.</translation>
    </message>
    <message>
        <source>Is in a backlog, or has open sub-issues.</source>
        <translation>Liegt in einem Backlog oder hat offene Untertickets.</translation>
    </message>
    <message>
        <source>No agent has joined the project.</source>
        <translation>Kein Agent ist dem Projekt beigetreten.</translation>
    </message>
    <message>
        <source>Is assigned to %1, and no agent has that name.</source>
        <translation>Ist %1 zugewiesen, und kein Agent heißt so.</translation>
    </message>
    <message>
        <source>%1 flagged it</source>
        <translation>%1 hat es markiert</translation>
    </message>
    <message>
        <source>%1 blocked it</source>
        <translation>%1 hat es gesperrt</translation>
    </message>
    <message>
        <source>The auditors have not passed it</source>
        <translation>Die Prüfer haben es nicht freigegeben</translation>
    </message>
    <message>
        <source>Says done, with no commits</source>
        <translation>Meldet „erledigt“, ohne Commits</translation>
    </message>
    <message>
        <source>Says done, without claiming every criterion</source>
        <translation>Meldet „erledigt“, aber nicht jedes Kriterium</translation>
    </message>
    <message>
        <source>its agent failed</source>
        <extracomment>This and the like follow an issue&apos;s title and a colon, in the status report.</extracomment>
        <translation>der Agent ist gescheitert</translation>
    </message>
    <message>
        <source>its agent is stuck</source>
        <translation>der Agent kommt nicht weiter</translation>
    </message>
    <message>
        <source>its agent declined it</source>
        <translation>der Agent hat abgelehnt</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date in a report, as Qt formats it.</extracomment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>was due on %1</source>
        <translation>war am %1 fällig</translation>
    </message>
    <message>
        <source>its agent has gone silent</source>
        <translation>der Agent ist verstummt</translation>
    </message>
    <message>
        <source>waits for an answer</source>
        <translation>wartet auf eine Antwort</translation>
    </message>
    <message numerus="yes">
        <source>holds up %n other issue(s)</source>
        <translation>
            <numerusform>hält %n anderes Ticket auf</numerusform>
            <numerusform>hält %n andere Tickets auf</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sent out what %3 drafted on %2</source>
        <translation>%1 schickte hinaus, was %3 zu %2 entwarf</translation>
    </message>
    <message>
        <source>%1 let %3 in</source>
        <translation>%1 ließ %3 ein</translation>
    </message>
    <message>
        <source>%1 named %3 as the founder&apos;s successor</source>
        <translation>%1 bestimmte %3 zum Nachfolger des Gründers</translation>
    </message>
    <message>
        <source>%1 took %2 from %3</source>
        <translation>%1 nahm %3 %2 ab</translation>
    </message>
    <message>
        <source>%1 went on waiting for the agent on %2</source>
        <translation>%1 wartete bei %2 weiter auf den Agenten</translation>
    </message>
    <message>
        <source>Only an owner can put a ticket in a kit, so its sandbox will ask to be let in.</source>
        <translation>Nur ein Eigentümer kann einem Kit einen Beitrittspass beilegen; seine Sandbox wird also um Einlass bitten.</translation>
    </message>
    <message>
        <source>This machine has not joined the project.</source>
        <translation>Dieser Rechner ist dem Projekt nicht beigetreten.</translation>
    </message>
    <message>
        <source>Only the founder grants or revokes the role of owner.</source>
        <translation>Nur der Gründer vergibt oder entzieht die Rolle des Eigentümers.</translation>
    </message>
    <message>
        <source>Let the key in under another name.</source>
        <translation>Lassen Sie den Schlüssel unter einem anderen Namen ein.</translation>
    </message>
    <message>
        <source>A key that was let in as %1 cannot become %2.</source>
        <translation>Ein Schlüssel, der als %1 eingelassen wurde, kann nicht %2 werden.</translation>
    </message>
    <message>
        <source>Revoke it, and let a new key in with that role.</source>
        <translation>Widerrufen Sie ihn, und lassen Sie einen neuen Schlüssel mit dieser Rolle ein.</translation>
    </message>
    <message>
        <source>%1 is already a member, as %2.</source>
        <translation>%1 ist bereits Mitglied, als %2.</translation>
    </message>
    <message>
        <source>The founder cannot be revoked.</source>
        <translation>Der Gründer lässt sich nicht widerrufen.</translation>
    </message>
    <message>
        <source>A successor that they have named can take over.</source>
        <translation>Ein von ihm bestimmter Nachfolger kann übernehmen.</translation>
    </message>
    <message>
        <source>Only a key that the founder has named as its successor may take over.</source>
        <translation>Übernehmen darf nur ein Schlüssel, den der Gründer zum Nachfolger bestimmt hat.</translation>
    </message>
    <message>
        <source>Only the founder names a successor.</source>
        <translation>Nur der Gründer bestimmt einen Nachfolger.</translation>
    </message>
    <message>
        <source>Make that key an owner first, best on another machine.</source>
        <translation>Machen Sie diesen Schlüssel zuerst zum Eigentümer, am besten auf einem anderen Rechner.</translation>
    </message>
    <message>
        <source>This machine&apos;s copy of the founder&apos;s fingerprint is damaged, so no signature can be checked.</source>
        <translation>Die Kopie des Gründer-Fingerabdrucks auf diesem Rechner ist beschädigt; keine Signatur lässt sich prüfen.</translation>
    </message>
    <message>
        <source>This machine has not joined the project, so no signature counts here.</source>
        <translation>Dieser Rechner ist dem Projekt nicht beigetreten; hier zählt daher keine Signatur.</translation>
    </message>
    <message>
        <source>This identity is not a member, so what it writes counts as not signed.</source>
        <translation>Diese Identität ist kein Mitglied; was sie schreibt, gilt als nicht signiert.</translation>
    </message>
    <message>
        <source>The key of %1 is sound, and is a member&apos;s.</source>
        <translation>Der Schlüssel von %1 ist intakt und gehört einem Mitglied.</translation>
    </message>
    <message>
        <source>A project&apos;s name has 1 to %1 characters.</source>
        <translation>Der Name eines Projekts hat 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>%1: status, %2 to %3</source>
        <translation>%1: Stand, %2 bis %3</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>Gefährdet</translation>
    </message>
    <message>
        <source>Nothing is failing, late or waiting for an answer.</source>
        <translation>Nichts scheitert, ist verspätet oder wartet auf eine Antwort.</translation>
    </message>
    <message>
        <source>No agent is working on anything.</source>
        <translation>Kein Agent arbeitet gerade.</translation>
    </message>
    <message>
        <source>%1 of them in this period</source>
        <translation>davon %1 in diesem Zeitraum</translation>
    </message>
    <message>
        <source>%1 at risk</source>
        <translation>%1 gefährdet</translation>
    </message>
    <message>
        <source>**late**: it was due on %1</source>
        <translation>**verspätet**: war am %1 fällig</translation>
    </message>
    <message>
        <source>due on %1</source>
        <translation>fällig am %1</translation>
    </message>
    <message>
        <source>Shipped</source>
        <extracomment>A heading: the work that was finished in the period.</extracomment>
        <translation>Geliefert</translation>
    </message>
    <message>
        <source>Nothing was finished in this period.</source>
        <translation>In diesem Zeitraum wurde nichts fertig.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>No agent has reported any time or cost in this period.</source>
        <translation>Kein Agent hat in diesem Zeitraum Zeit oder Kosten gemeldet.</translation>
    </message>
    <message>
        <source>As the agents report it: %1.</source>
        <translation>Nach Angaben der Agenten: %1.</translation>
    </message>
    <message>
        <source>On %1, line %2: %3</source>
        <translation>Zu %1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>On %1, lines %2 to %3: %4</source>
        <translation>Zu %1, Zeilen %2 bis %3: %4</translation>
    </message>
    <message numerus="yes">
        <source>At least %n corrupt or forged change(s) leave the branch too.</source>
        <translation>
            <numerusform>Mindestens %n beschädigte oder gefälschte Änderung verlässt den Branch ebenfalls.</numerusform>
            <numerusform>Mindestens %n beschädigte oder gefälschte Änderungen verlassen den Branch ebenfalls.</numerusform>
        </translation>
    </message>
    <message>
        <source>The changes are purged, but Git&apos;s history still has what was pushed. If one held a secret, replace that secret.</source>
        <translation>Die Änderungen sind getilgt, doch Gits Verlauf enthält noch, was gepusht wurde. Stand ein Geheimnis darin, ersetzen Sie es.</translation>
    </message>
    <message>
        <source>That includes the project&apos;s first change, and would empty the board.</source>
        <translation>Das schließt die erste Änderung des Projekts ein und würde das Board leeren.</translation>
    </message>
    <message>
        <source>The changes are off the board, but Git keeps what was pushed. If one held a secret, replace that secret.</source>
        <translation>Die Änderungen sind vom Board, doch Git behält, was gepusht wurde. Stand ein Geheimnis darin, ersetzen Sie es.</translation>
    </message>
    <message>
        <source>%1 signs a change that has been altered or removed.</source>
        <translation>%1 signiert eine Änderung, die verändert oder entfernt wurde.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) are given up, from what %1 signed on %2 onwards.</source>
        <translation>
            <numerusform>%n Änderung wird aufgegeben, ab dem, was %1 am %2 signierte.</numerusform>
            <numerusform>%n Änderungen werden aufgegeben, ab dem, was %1 am %2 signierte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore it from a backup, or delete it and ask to join again.</source>
        <translation>Stellen Sie ihn aus einer Sicherung wieder her, oder löschen Sie ihn und bitten Sie erneut um Beitritt.</translation>
    </message>
    <message>
        <source>%1 must be let in again.</source>
        <translation>%1 muss erneut eingelassen werden.</translation>
    </message>
    <message>
        <source>That time is before this key became the founder&apos;s here, so all that it signed would go.</source>
        <translation>Dieser Zeitpunkt liegt, bevor dieser Schlüssel hier der des Gründers wurde; alles von ihm Signierte ginge verloren.</translation>
    </message>
    <message>
        <source>This identity is not a member, so its write stays off the board until a person approves it.</source>
        <translation>Diese Identität ist kein Mitglied; ihre Änderung bleibt vom Board, bis ein Mensch sie genehmigt.</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Abgenommen: %1</translation>
    </message>
    <message>
        <source>Update</source>
        <extracomment>A noun: a comment or a change that the gatekeeper has drafted.</extracomment>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>This was to wait for %1, which is dropped, so it may start earlier.</source>
        <translation>Dies sollte auf %1 warten. Das ist gestrichen, also kann es früher beginnen.</translation>
    </message>
    <message>
        <source>Unsigned changes are held back.</source>
        <translation>Unsignierte Änderungen werden zurückgehalten.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n order(s)</source>
        <extracomment>%1 is the name of a plan&apos;s goal.</extracomment>
        <translation>
            <numerusform>%1: %n Auftrag</numerusform>
            <numerusform>%1: %n Aufträge</numerusform>
        </translation>
    </message>
    <message>
        <source>Shipped: %1. With agents: %2. At risk: %3. New and still open: %4. Waiting for a person: %5.</source>
        <translation>Geliefert: %1. Bei Agenten: %2. Gefährdet: %3. Neu und noch offen: %4. Wartet auf eine Person: %5.</translation>
    </message>
    <message>
        <source>With agents</source>
        <translation>Bei Agenten</translation>
    </message>
    <message>
        <source>Said to be done, and not yet accepted</source>
        <translation>Als fertig gemeldet, noch nicht abgenommen</translation>
    </message>
    <message>
        <source>Took the change: %1</source>
        <translation>Änderung übernommen: %1</translation>
    </message>
    <message>
        <source>Restored the order: %1</source>
        <translation>Auftrag wiederhergestellt: %1</translation>
    </message>
    <message>
        <source>Closed without being done</source>
        <translation>Unerledigt geschlossen</translation>
    </message>
    <message>
        <source>%1 closed without being done</source>
        <translation>%1 unerledigt geschlossen</translation>
    </message>
    <message>
        <source>That person&apos;s next “deaddrop sync” takes the approval back.</source>
        <translation>Das nächste „deaddrop sync“ dieser Person nimmt die Genehmigung zurück.</translation>
    </message>
    <message>
        <source>“deaddrop approvals set URL” names another.</source>
        <translation>„deaddrop approvals set URL“ legt ein anderes fest.</translation>
    </message>
    <message>
        <source>Drafts and rejections go through %1.</source>
        <translation>Entwürfe und Ablehnungen laufen über %1.</translation>
    </message>
    <message>
        <source>approvals</source>
        <translation>Genehmigungen</translation>
    </message>
    <message>
        <source>last exchange</source>
        <translation>letzter Austausch</translation>
    </message>
    <message>
        <source>This machine has no approvals remote.</source>
        <translation>Dieser Rechner hat kein Genehmigungs-Repository.</translation>
    </message>
    <message>
        <source>Set it on the gatekeeper&apos;s host and on each approver&apos;s machine. “deaddrop invite” gives an invitation that does.</source>
        <translation>Legen Sie es auf dem Host des Gatekeepers und bei jedem Genehmiger fest. „deaddrop invite“ gibt eine Einladung aus, die das tut.</translation>
    </message>
    <message>
        <source>For an approver or a gatekeeper&apos;s host, with the approvals remote:</source>
        <translation>Für einen Genehmiger oder den Host eines Gatekeepers, mit dem Genehmigungs-Repository:</translation>
    </message>
    <message>
        <source>That is no web address.</source>
        <translation>Das ist keine Webadresse.</translation>
    </message>
    <message>
        <source>Give the whole address, which starts with https://.</source>
        <translation>Geben Sie die ganze Adresse an, die mit https:// beginnt.</translation>
    </message>
    <message>
        <source>Access is denied.</source>
        <translation>Der Zugriff wurde verweigert.</translation>
    </message>
    <message numerus="yes">
        <source>%n alarm(s)</source>
        <translation>
            <numerusform>%n Alarm</numerusform>
            <numerusform>%n Alarme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n Frage</numerusform>
            <numerusform>%n Fragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stalled task(s)</source>
        <translation>
            <numerusform>%n stockende Aufgabe</numerusform>
            <numerusform>%n stockende Aufgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n plan(s)</source>
        <translation>
            <numerusform>%n Plan</numerusform>
            <numerusform>%n Pläne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s)</source>
        <translation>
            <numerusform>%n Entwurf</numerusform>
            <numerusform>%n Entwürfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s)</source>
        <translation>
            <numerusform>%n Ergebnis</numerusform>
            <numerusform>%n Ergebnisse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n proposal(s)</source>
        <translation>
            <numerusform>%n Vorschlag</numerusform>
            <numerusform>%n Vorschläge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) to join</source>
        <translation>
            <numerusform>%n Beitrittsanfrage</numerusform>
            <numerusform>%n Beitrittsanfragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n report(s)</source>
        <translation>
            <numerusform>%n Bericht</numerusform>
            <numerusform>%n Berichte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other relay(s)</source>
        <translation>
            <numerusform>%n weitere Übergabe</numerusform>
            <numerusform>%n weitere Übergaben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is busy or broken: it answered with status %2.</source>
        <translation>%1 ist überlastet oder gestört: Die Antwort hatte den Status %2.</translation>
    </message>
    <message>
        <source>%1 refused the message with status %2.</source>
        <translation>%1 hat die Nachricht mit dem Status %2 abgewiesen.</translation>
    </message>
    <message>
        <source>Check the address, and which kind of service it is.</source>
        <translation>Prüfen Sie die Adresse und die Art des Dienstes.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made.</source>
        <translation>Zu %1 kam keine sichere Verbindung zustande.</translation>
    </message>
    <message>
        <source>Check the address, and its certificate.</source>
        <translation>Prüfen Sie die Adresse und ihr Zertifikat.</translation>
    </message>
    <message>
        <source>%1 could not be reached.</source>
        <translation>%1 war nicht erreichbar.</translation>
    </message>
    <message>
        <source>Check the address and the network.</source>
        <translation>Prüfen Sie die Adresse und das Netzwerk.</translation>
    </message>
    <message>
        <source>%1 is no longer the repository that it was.</source>
        <translation>%1 ist nicht mehr dasselbe Repository.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Change the address…</source>
        <translation>Adresse ändern…</translation>
    </message>
    <message>
        <source>The approvals remote works again.</source>
        <translation>Das Genehmigungs-Repository funktioniert wieder.</translation>
    </message>
    <message>
        <source>The approvals remote has a problem: %1. “deaddrop status” says more.</source>
        <translation>Das Genehmigungs-Repository hat ein Problem: %1. „deaddrop status“ sagt mehr.</translation>
    </message>
    <message>
        <source>The draft on %1 went out twice, from %2 and from %3, because the branch had lost one approval when the other was published. Withdraw one in the history of decisions.</source>
        <translation>Der Entwurf zu %1 ging zweimal hinaus, von %2 und von %3, weil dem Branch eine Genehmigung fehlte, als die andere veröffentlicht wurde. Ziehen Sie eine im Verlauf der Entscheidungen zurück.</translation>
    </message>
    <message>
        <source>%1 rejected the draft on %2 while %3 approved it. The approval was published first, so agents can read it. To take it off the board, withdraw it in the history of decisions.</source>
        <translation>%1 hat den Entwurf zu %2 abgelehnt, während %3 ihn genehmigt hat. Die Genehmigung wurde zuerst veröffentlicht, daher können Agenten ihn lesen. Um ihn vom Board zu nehmen, ziehen Sie sie im Verlauf der Entscheidungen zurück.</translation>
    </message>
    <message>
        <source>%1 rejected the draft on %2 while %3 approved it. The rejection came first, so nothing of it was published.</source>
        <translation>%1 hat den Entwurf zu %2 abgelehnt, während %3 ihn genehmigt hat. Die Ablehnung kam zuerst, daher wurde nichts davon veröffentlicht.</translation>
    </message>
    <message>
        <source>The approvals remote was rewritten, as found on %1 UTC. Each machine puts its own envelope back, so nothing is lost. Check who can push there.</source>
        <translation>Das Genehmigungs-Repository wurde umgeschrieben, festgestellt am %1 UTC. Jeder Rechner legt seinen Umschlag wieder ab, daher geht nichts verloren. Prüfen Sie, wer dorthin pushen darf.</translation>
    </message>
    <message>
        <source>A gatekeeper has sent drafts, and reading them needs your passphrase.</source>
        <translation>Ein Gatekeeper hat Entwürfe gesendet, und zum Lesen ist Ihre Passphrase nötig.</translation>
    </message>
    <message>
        <source>The kit of %1 lets its sandbox reach %2, so that cannot be the approvals remote.</source>
        <translation>Das Kit von %1 lässt seine Sandbox %2 erreichen, daher kann das nicht das Genehmigungs-Repository sein.</translation>
    </message>
    <message>
        <source>%1 is the workflow repository, which sandboxes reach, so it cannot be the approvals remote.</source>
        <translation>%1 ist das Workflow-Repository, das Sandboxen erreichen, daher kann es nicht das Genehmigungs-Repository sein.</translation>
    </message>
    <message>
        <source>Create a second repository, which only the gatekeeper&apos;s host and the approvers can reach.</source>
        <translation>Legen Sie ein zweites Repository an, das nur der Host des Gatekeepers und die Genehmiger erreichen.</translation>
    </message>
    <message>
        <source>%1 is the approvals remote, which no sandbox may reach.</source>
        <translation>%1 ist das Genehmigungs-Repository, das keine Sandbox erreichen darf.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) on the approvals remote are no member&apos;s envelopes, and were not read.</source>
        <translation>
            <numerusform>%n Datei im Genehmigungs-Repository ist kein Umschlag eines Mitglieds und wurde nicht gelesen.</numerusform>
            <numerusform>%n Dateien im Genehmigungs-Repository sind keine Umschläge von Mitgliedern und wurden nicht gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check who can push there, and delete them.</source>
        <translation>Prüfen Sie, wer dorthin pushen darf, und löschen Sie sie.</translation>
    </message>
    <message>
        <source>What had arrived is kept, and its machine puts the right one back when it next syncs.</source>
        <translation>Was angekommen war, bleibt erhalten, und der Absender legt beim nächsten Synchronisieren den richtigen wieder ab.</translation>
    </message>
    <message numerus="yes">
        <source>%n more draft(s) of %1 did not fit in its envelope.</source>
        <translation>
            <numerusform>%n weiterer Entwurf von %1 passte nicht in dessen Umschlag.</numerusform>
            <numerusform>%n weitere Entwürfe von %1 passten nicht in dessen Umschlag.</numerusform>
        </translation>
    </message>
    <message>
        <source>They come as the earlier ones are decided. A plan of over 7 MiB can only be decided on its machine.</source>
        <translation>Sie folgen, sobald die früheren entschieden sind. Ein Plan über 7 MiB lässt sich nur auf dessen Rechner entscheiden.</translation>
    </message>
    <message>
        <source>The envelope of %1 on the approvals remote is over %2 MiB, or no ordinary file, so it was not read.</source>
        <translation>Der Umschlag von %1 im Genehmigungs-Repository ist größer als %2 MiB oder keine gewöhnliche Datei und wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>The envelope of %1 on the approvals remote is corrupt or forged, so it was not read.</source>
        <translation>Der Umschlag von %1 im Genehmigungs-Repository ist beschädigt oder gefälscht und wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>The approvals remote was rewritten: it has an older envelope of %1 than it had before.</source>
        <translation>Das Genehmigungs-Repository wurde umgeschrieben: Es enthält einen älteren Umschlag von %1 als zuvor.</translation>
    </message>
    <message>
        <source>The drafts of %1 are not addressed to you yet.</source>
        <translation>Die Entwürfe von %1 sind noch nicht an Sie adressiert.</translation>
    </message>
    <message>
        <source>Its machine does that once it has synced, and knows you as an approver.</source>
        <translation>Sein Rechner holt das nach, sobald er synchronisiert hat und Sie als Genehmiger kennt.</translation>
    </message>
    <message>
        <source>%1 is a workflow repository, which sandboxes reach, so it cannot be the approvals remote.</source>
        <translation>%1 ist ein Workflow-Repository, das Sandboxen erreichen, daher kann es nicht das Genehmigungs-Repository sein.</translation>
    </message>
    <message>
        <source>%1 is linked to this project for agents&apos; code, so it cannot be the approvals remote.</source>
        <translation>%1 ist für den Code der Agenten mit diesem Projekt verknüpft, daher kann es nicht das Genehmigungs-Repository sein.</translation>
    </message>
    <message>
        <source>Give the address or the folder of a Git repository, or an invitation that names one.</source>
        <translation>Geben Sie die Adresse oder den Ordner eines Git-Repositorys an oder eine Einladung, die eines nennt.</translation>
    </message>
    <message>
        <source>Make one there with “git init --bare”. Nothing was changed.</source>
        <translation>Legen Sie dort mit „git init --bare“ eines an. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Check the address and the network. Nothing was changed.</source>
        <translation>Prüfen Sie die Adresse und das Netzwerk. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Cannot be approved while it holds the registered secret “%1”</source>
        <translation>Nicht genehmigbar, solange es das registrierte Geheimnis „%1“ enthält</translation>
    </message>
    <message>
        <source>The invitation&apos;s approvals remote was not set. %1</source>
        <translation>Das Genehmigungs-Repository der Einladung wurde nicht übernommen. %1</translation>
    </message>
    <message>
        <source>%1 approved a draft here that has meanwhile been decided on another machine, so nothing was published.</source>
        <translation>%1 hat hier einen Entwurf genehmigt, über den inzwischen auf einem anderen Rechner entschieden wurde, daher wurde nichts veröffentlicht.</translation>
    </message>
    <message numerus="yes">
        <source>%n later change(s) of yours rested on that, and went with it.</source>
        <translation>
            <numerusform>%n spätere Änderung von Ihnen beruhte darauf und ist mit entfallen.</numerusform>
            <numerusform>%n spätere Änderungen von Ihnen beruhten darauf und sind mit entfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your approval of the draft on %1 rested on that, so the draft waits again.</source>
        <translation>Ihre Genehmigung des Entwurfs zu %1 beruhte darauf, daher wartet der Entwurf wieder.</translation>
    </message>
    <message>
        <source>The draft on %1 had been rejected on another machine, so your approval was not sent.</source>
        <translation>Der Entwurf zu %1 war auf einem anderen Rechner abgelehnt worden, daher wurde Ihre Genehmigung nicht gesendet.</translation>
    </message>
    <message>
        <source>You withdrew your approval of the draft on %2, but %1 had approved it too, and that stands. You can withdraw it in the history of decisions.</source>
        <translation>Sie haben Ihre Genehmigung des Entwurfs zu %2 zurückgezogen, aber %1 hatte ihn ebenfalls genehmigt, und das gilt. Sie können es im Verlauf der Entscheidungen zurückziehen.</translation>
    </message>
    <message>
        <source>%1 had approved the draft on %2 already, so it went out once.</source>
        <translation>%1 hatte den Entwurf zu %2 schon genehmigt, daher ging er nur einmal hinaus.</translation>
    </message>
    <message>
        <source>%1 had approved the draft on %2 already, and not as you did. Their version went out, and yours did not.</source>
        <translation>%1 hatte den Entwurf zu %2 schon genehmigt, und zwar anders als Sie. Jene Fassung ging hinaus, Ihre nicht.</translation>
    </message>
    <message>
        <source>Your leave to run went with your approval. These do not run by themselves until you let them: %1.</source>
        <translation>Ihre Erlaubnis zum Laufenlassen ist mit Ihrer Genehmigung entfallen. Diese laufen erst von selbst, wenn Sie es erlauben: %1.</translation>
    </message>
    <message>
        <source>Set the approvals remote again.</source>
        <translation>Legen Sie das Genehmigungs-Repository erneut fest.</translation>
    </message>
    <message>
        <source>Its branch holds over %1 files, so none was read.</source>
        <translation>Sein Branch enthält über %1 Dateien, daher wurde keine gelesen.</translation>
    </message>
    <message>
        <source>Delete the branch. Each machine then puts its own envelope back.</source>
        <translation>Löschen Sie den Branch. Jeder Rechner legt dann seinen Umschlag wieder ab.</translation>
    </message>
    <message>
        <source>The approvals remote failed. %1</source>
        <translation>Fehler beim Genehmigungs-Repository. %1</translation>
    </message>
    <message>
        <source>No draft or rejection is lost: each goes with the next exchange.</source>
        <translation>Kein Entwurf und keine Ablehnung geht verloren: Alles geht beim nächsten Austausch mit.</translation>
    </message>
    <message>
        <source>Exchanging with the approvals remote…</source>
        <translation>Austausch mit dem Genehmigungs-Repository…</translation>
    </message>
    <message>
        <source>Two people decided the same draft</source>
        <translation>Zwei Personen haben über denselben Entwurf entschieden</translation>
    </message>
    <message>
        <source>Dropped. No agent gets anything of it.</source>
        <translation>Gestrichen. Kein Agent erhält etwas davon.</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>The machine of %1 has not been seen at this address. Set the same one there, and sync or start the gatekeeper.</source>
        <translation>Der Rechner von %1 wurde unter dieser Adresse noch nicht gesehen. Legen Sie dort dieselbe fest, und synchronisieren Sie oder starten Sie den Gatekeeper.</translation>
    </message>
    <message>
        <source>Too little of the log had been read, so this step was not taken.</source>
        <translation>Es war zu wenig vom Protokoll gelesen, daher wurde dieser Schritt nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Delete the file “excerpt” in the store&apos;s cache, and try again.</source>
        <translation>Löschen Sie die Datei „excerpt“ im Cache des Speichers und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This kit is in a Git repository.</source>
        <translation>Dieses Kit liegt in einem Git-Repository.</translation>
    </message>
    <message>
        <source>Move it out, or the client would read what agents push there.</source>
        <translation>Verschieben Sie es hinaus, sonst würde der Client lesen, was Agenten dorthin pushen.</translation>
    </message>
    <message>
        <source>An agent&apos;s kit for sandbox-runtime needs Linux or macOS.</source>
        <translation>Das Kit eines Agenten für sandbox-runtime braucht Linux oder macOS.</translation>
    </message>
    <message>
        <source>Make a kit for a container or for OpenShell, or use Deaddrop inside WSL.</source>
        <translation>Erstellen Sie ein Kit für einen Container oder für OpenShell, oder nutzen Sie Deaddrop in WSL.</translation>
    </message>
    <message>
        <source>A second line of defence, in Claude Code&apos;s form. Alone it leaves other tools on, so always start the client with %1.</source>
        <translation>Eine zweite Verteidigungslinie, im Format von Claude Code. Allein lässt sie andere Werkzeuge an; starten Sie den Client daher immer mit %1.</translation>
    </message>
    <message>
        <source>The gatekeeper&apos;s instructions, which %1 passes on. Add your own here.</source>
        <translation>Die Anweisungen des Gatekeepers, die %1 weitergibt. Ergänzen Sie hier Ihre eigenen.</translation>
    </message>
    <message>
        <source>What those two scripts start.</source>
        <translation>Was diese beiden Skripte starten.</translation>
    </message>
    <message>
        <source>%1 is missing or damaged.</source>
        <translation>%1 fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Renew the kit with “deaddrop sandbox … --again”.</source>
        <translation>Erneuern Sie das Kit mit „deaddrop sandbox … --again“.</translation>
    </message>
    <message>
        <source>Put the “deaddrop” from the archive for sandboxes into the kit&apos;s folder “program”.</source>
        <translation>Legen Sie „deaddrop“ aus dem Archiv für Sandboxen in den Ordner „program“ des Kits.</translation>
    </message>
    <message>
        <source>“%1” is a batch file, and cannot be given a line break.</source>
        <translation>„%1“ ist eine Batchdatei und kann keinen Zeilenumbruch erhalten.</translation>
    </message>
    <message>
        <source>Put each argument on one line. No order was taken.</source>
        <translation>Schreiben Sie jedes Argument in eine Zeile. Es wurde kein Auftrag übernommen.</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importiert</translation>
    </message>
    <message>
        <source>“relay show” has every word. Approving adopts it.</source>
        <translation>„relay show“ zeigt jedes Wort. Genehmigen übernimmt den Import.</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>closed %1</source>
        <translation>geschlossen %1</translation>
    </message>
    <message>
        <source>Open: %1; postponed: %2; finished: %3; notes: %4; comments: %5.</source>
        <translation>Offen: %1; aufgeschoben: %2; erledigt: %3; Notizen: %4; Kommentare: %5.</translation>
    </message>
    <message>
        <source>Earlier issues to update: %1.</source>
        <translation>Frühere Tickets zu aktualisieren: %1.</translation>
    </message>
    <message>
        <source>Earlier issues updated: %1.</source>
        <translation>Frühere Tickets aktualisiert: %1.</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>Spalten:</translation>
    </message>
    <message>
        <source>Statuses:</source>
        <translation>Status:</translation>
    </message>
    <message>
        <source>Issues with text that the scanner marks: %1.</source>
        <translation>Tickets mit Text, den der Scanner markiert: %1.</translation>
    </message>
    <message>
        <source>Adopted: %1.</source>
        <translation>Übernommen: %1.</translation>
    </message>
    <message>
        <source>Review what waits in the inbox, or with “deaddrop relay show %1”. To adopt it, run “deaddrop relay approve %1”.</source>
        <translation>Prüfen Sie im Eingang oder mit „deaddrop relay show %1“, was wartet. Zum Übernehmen führen Sie „deaddrop relay approve %1“ aus.</translation>
    </message>
    <message>
        <source>%1 adopted the import of %2</source>
        <translation>%1 übernahm den Import von %2</translation>
    </message>
    <message>
        <source>Adopted a part of %1.</source>
        <translation>Ein Teil von %1 wurde übernommen.</translation>
    </message>
    <message>
        <source>Adopted %1.</source>
        <translation>%1 wurde übernommen.</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>These say what an import makes of an issue.</extracomment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Postponed</source>
        <translation>Aufgeschoben</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message numerus="yes">
        <source>%n issue(s), which agents may then start on</source>
        <translation>
            <numerusform>%n Ticket, mit dem Agenten dann beginnen dürfen</numerusform>
            <numerusform>%n Tickets, mit denen Agenten dann beginnen dürfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n issue(s), in a backlog</source>
        <translation>
            <numerusform>%n Ticket, in einem Backlog</numerusform>
            <numerusform>%n Tickets, in einem Backlog</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n issue(s)</source>
        <translation>
            <numerusform>%n Ticket</numerusform>
            <numerusform>%n Tickets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n issue(s) that the gatekeeper has already</source>
        <translation>
            <numerusform>%n Ticket, das der Gatekeeper schon hat</numerusform>
            <numerusform>%n Tickets, die der Gatekeeper schon hat</numerusform>
        </translation>
    </message>
    <message>
        <source>With them</source>
        <translation>Dazu</translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s)</source>
        <translation>
            <numerusform>%n Kommentar</numerusform>
            <numerusform>%n Kommentare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n Verknüpfung</numerusform>
            <numerusform>%n Verknüpfungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Marked by the scanner</source>
        <translation>Vom Scanner markiert</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Fold</source>
        <extracomment>Hide the text of an issue in a list again.</extracomment>
        <translation>Einklappen</translation>
    </message>
    <message>
        <source>Issues</source>
        <translation>Tickets</translation>
    </message>
    <message>
        <source>All issues</source>
        <translation>Alle Tickets</translation>
    </message>
    <message>
        <source>Adopting passes these to the gatekeeper, and makes them orders.</source>
        <translation>Übernehmen gibt diese an den Gatekeeper weiter und macht sie zu Aufträgen.</translation>
    </message>
    <message>
        <source>Not from the file, and passes with it</source>
        <translation>Nicht aus der Datei, und geht mit durch</translation>
    </message>
    <message>
        <source>%1 postponed</source>
        <translation>%1 aufgeschoben</translation>
    </message>
    <message>
        <source>%1 finished</source>
        <translation>%1 erledigt</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n Notiz</numerusform>
            <numerusform>%n Notizen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Die Datei wird gelesen…</translation>
    </message>
    <message>
        <source>Dates that could not be read, such as “%1”, were kept as text: %2.</source>
        <translation>Nicht lesbare Datumsangaben wie „%1“ bleiben als Text erhalten: %2.</translation>
    </message>
    <message>
        <source>The file has damaged letters, the first on line %1.</source>
        <translation>Die Datei enthält beschädigte Zeichen, das erste in Zeile %1.</translation>
    </message>
    <message>
        <source>Left out for being deleted there: %1.</source>
        <translation>Dort gelöscht und daher ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Left out for being pull requests: %1.</source>
        <translation>Pull-Requests und daher ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Lists of linked issues that the file has only a part of: %1.</source>
        <translation>Listen verknüpfter Tickets, die nur zum Teil in der Datei stehen: %1.</translation>
    </message>
    <message>
        <source>Records of these kinds are no issues, and were left out: %1.</source>
        <translation>Einträge dieser Arten sind keine Tickets und wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Links to other projects were left out: %1.</source>
        <translation>Verknüpfungen zu anderen Projekten wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>These kinds of link are unknown, so they hold nothing up. Each became “relates” and a line of the description: %1.</source>
        <translation>Diese Arten von Verknüpfung sind unbekannt und halten daher nichts auf. Jede wurde zu „relates“ und einer Zeile der Beschreibung: %1.</translation>
    </message>
    <message>
        <source>The file does not name these accounts, so their comments are by an id: %1.</source>
        <translation>Die Datei nennt keine Namen für diese Konten, daher stehen ihre Kommentare unter einer Kennung: %1.</translation>
    </message>
    <message>
        <source>The file counts comments that it does not hold: %1. “gh issue list --json comments” has them.</source>
        <translation>Die Datei zählt Kommentare, die sie nicht enthält: %1. „gh issue list --json comments“ liefert sie.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <extracomment>Stands in for the heading of a column that has none.</extracomment>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>“%1” does not say what a column is.</source>
        <translation>„%1“ sagt nicht, was eine Spalte ist.</translation>
    </message>
    <message>
        <source>Give FIELD=HEADING, with one of: %1. For a status, give finished=STATUS, postponed=STATUS or open=STATUS.</source>
        <translation>Geben Sie FELD=ÜBERSCHRIFT an, mit einem von: %1. Für einen Status geben Sie finished=STATUS, postponed=STATUS oder open=STATUS an.</translation>
    </message>
    <message>
        <source>The file has no column “%1”.</source>
        <translation>Die Datei hat keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>Its columns are: %1.</source>
        <translation>Ihre Spalten sind: %1.</translation>
    </message>
    <message>
        <source>No issue in the file has the status “%1”.</source>
        <translation>Kein Ticket in der Datei hat den Status „%1“.</translation>
    </message>
    <message>
        <source>Say which column has the statuses, with --column status=HEADING.</source>
        <translation>Geben Sie mit --column status=ÜBERSCHRIFT an, welche Spalte den Status enthält.</translation>
    </message>
    <message>
        <source>Its statuses are: %1.</source>
        <translation>Ihre Statuswerte sind: %1.</translation>
    </message>
    <message>
        <source>The titles are from the column “%1”, though “%2” could hold them too. To choose, use --column title=HEADING.</source>
        <translation>Die Titel stammen aus der Spalte „%1“, könnten aber auch in „%2“ stehen. Wählen Sie mit --column title=ÜBERSCHRIFT.</translation>
    </message>
    <message>
        <source>These fields were not kept: %1.</source>
        <translation>Diese Felder wurden nicht behalten: %1.</translation>
    </message>
    <message>
        <source>These rows have no title, and were left out: %1.</source>
        <translation>Diese Zeilen haben keinen Titel und wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>This is Deaddrop&apos;s own export, which has no columns to choose.</source>
        <translation>Dies ist ein Export von Deaddrop selbst, bei dem keine Spalten zu wählen sind.</translation>
    </message>
    <message>
        <source>No column is headed Title, Summary or Name.</source>
        <translation>Keine Spalte heißt Title, Summary oder Name.</translation>
    </message>
    <message>
        <source>Give CSV with a row of headings, or JSON from Beads, GitHub or Deaddrop.</source>
        <translation>Geben Sie CSV mit einer Kopfzeile an, oder JSON von Beads, GitHub oder Deaddrop.</translation>
    </message>
    <message>
        <source>Images that have not arrived on this machine are left out: %1.</source>
        <translation>Bilder, die auf diesem Rechner nicht angekommen sind, fehlen: %1.</translation>
    </message>
    <message>
        <source>There are no issues, so this has nothing. “export project” gives the boards and goals.</source>
        <translation>Es gibt keine Tickets, daher ist dies leer. „export project“ liefert die Boards und Ziele.</translation>
    </message>
    <message>
        <source>A table leaves out comments (%1), links (%2), attachments (%3), and the settings of boards, lanes and goals.</source>
        <translation>Einer Tabelle fehlen Kommentare (%1), Verknüpfungen (%2), Anhänge (%3) und die Einstellungen von Boards, Spalten und Zielen.</translation>
    </message>
    <message>
        <source>It puts each text on one line.</source>
        <translation>Jeder Text steht in einer Zeile.</translation>
    </message>
    <message>
        <source>An export as JSON has everything.</source>
        <translation>Ein Export als JSON enthält alles.</translation>
    </message>
    <message>
        <source>Only JSON can hold a whole project.</source>
        <translation>Nur JSON kann ein ganzes Projekt aufnehmen.</translation>
    </message>
    <message>
        <source>For a table, export the issues.</source>
        <translation>Für eine Tabelle exportieren Sie die Tickets.</translation>
    </message>
    <message>
        <source>Give a date such as 2027-01-15, a time such as 2027-01-15T08:00, or an age such as 3d.</source>
        <translation>Geben Sie ein Datum wie 2027-01-15, eine Zeit wie 2027-01-15T08:00 oder ein Alter wie 3d an.</translation>
    </message>
    <message>
        <source>Give a time such as 2027-01-15T08:00, or a span such as 8h.</source>
        <translation>Geben Sie eine Zeit wie 2027-01-15T08:00 oder eine Dauer wie 8h an.</translation>
    </message>
    <message>
        <source>--only-open is for an import, so nothing was approved.</source>
        <translation>--only-open gilt für einen Import, daher wurde nichts genehmigt.</translation>
    </message>
    <message>
        <source>That leaves nothing of the import, so nothing was adopted.</source>
        <translation>So bleibt nichts vom Import übrig, daher wurde nichts übernommen.</translation>
    </message>
    <message>
        <source>An import has several texts.</source>
        <translation>Ein Import hat mehrere Texte.</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>Issue %1 of %2…</source>
        <translation>Ticket %1 von %2…</translation>
    </message>
    <message>
        <source>Left out for repeating an earlier row: %1.</source>
        <translation>Wiederholung einer früheren Zeile und daher ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Other issues have these keys already, so these came in as new ones: %1.</source>
        <translation>Andere Tickets haben diese Schlüssel schon, daher kamen diese als neue hinzu: %1.</translation>
    </message>
    <message>
        <source>Attachments that the file lacks, or that are no image of up to 500 KiB: %1.</source>
        <translation>Anhänge, die in der Datei fehlen oder kein Bild bis 500 KiB sind: %1.</translation>
    </message>
    <message>
        <source>Links lead to these issues, which are deleted or not in the file. Each link is made once its issue is imported: %1.</source>
        <translation>Verknüpfungen führen zu diesen Tickets, die gelöscht oder nicht in der Datei sind. Jede entsteht, sobald ihr Ticket importiert wird: %1.</translation>
    </message>
    <message>
        <source>The file has changes to issues that are here already, which --update brings: %1.</source>
        <translation>Die Datei enthält Änderungen an vorhandenen Tickets, die --update holt: %1.</translation>
    </message>
    <message>
        <source>These were changed both there and here, and stay as they are here: %1.</source>
        <translation>Diese wurden dort und hier geändert und bleiben, wie sie hier sind: %1.</translation>
    </message>
    <message>
        <source>Adopting…</source>
        <translation>Wird übernommen…</translation>
    </message>
    <message>
        <source>It is imported, but not adopted. %1</source>
        <translation>Es ist importiert, aber nicht übernommen. %1</translation>
    </message>
    <message>
        <source>--only-open goes with --adopt, so nothing was imported.</source>
        <translation>--only-open gehört zu --adopt, daher wurde nichts importiert.</translation>
    </message>
    <message numerus="yes">
        <source>%n issue(s) from %1</source>
        <translation>
            <numerusform>%n Ticket aus %1</numerusform>
            <numerusform>%n Tickets aus %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 adopted the import of %3</source>
        <translation>%1 übernahm den Import von %3</translation>
    </message>
    <message numerus="yes">
        <source>%n new issue(s)</source>
        <translation>
            <numerusform>%n neues Ticket</numerusform>
            <numerusform>%n neue Tickets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed issue(s)</source>
        <translation>
            <numerusform>%n geändertes Ticket</numerusform>
            <numerusform>%n geänderte Tickets</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 imported %2</source>
        <translation>%1 importierte %2</translation>
    </message>
    <message>
        <source>Issues that have changed since the import was shown, and still wait: %1.</source>
        <translation>Tickets, die sich seit der Anzeige des Imports geändert haben und weiter warten: %1.</translation>
    </message>
    <message>
        <source>Issues that wait too, as blocked by one that waits, or as its parent or child: %1.</source>
        <translation>Tickets, die ebenfalls warten, weil ein wartendes sie blockiert oder ihnen über- oder untergeordnet ist: %1.</translation>
    </message>
    <message>
        <source>Issues that were imported by an agent or by an earlier version, and are approved one by one in the inbox: %1.</source>
        <translation>Tickets, die ein Agent oder eine frühere Version importiert hat und die im Eingang einzeln genehmigt werden: %1.</translation>
    </message>
    <message>
        <source>It uses something that nobody has approved, such as an agent&apos;s goal. That passes with it, and its review shows it.</source>
        <translation>Er verwendet etwas, das niemand genehmigt hat, etwa das Ziel eines Agenten. Das wird mit ihm weitergegeben, und seine Prüfung zeigt es.</translation>
    </message>
    <message>
        <source>Issues that were not adopted: %1. The scanner marks their text, they have text from an earlier file, or they depend on such an issue or on something unapproved. Review them in the inbox.</source>
        <translation>Nicht übernommene Tickets: %1. Der Scanner markiert ihren Text, sie haben Text aus einer früheren Datei, oder sie hängen von einem solchen Ticket oder von etwas Ungenehmigtem ab. Prüfen Sie sie im Eingang.</translation>
    </message>
    <message>
        <source>The gatekeeper will not see this until the import that it depends on is adopted.</source>
        <translation>Der Gatekeeper sieht dies erst, wenn der Import übernommen ist, von dem es abhängt.</translation>
    </message>
    <message>
        <source>The JSON has a comment or a code fence before it.</source>
        <translation>Vor dem JSON steht ein Kommentar oder eine Codeblock-Markierung.</translation>
    </message>
    <message>
        <source>Remove the lines that are not JSON.</source>
        <translation>Entfernen Sie die Zeilen, die kein JSON sind.</translation>
    </message>
    <message>
        <source>%1 (not imported)</source>
        <translation>%1 (nicht importiert)</translation>
    </message>
    <message>
        <source>If a column has the titles, say which with --column title=HEADING. The file has: %1.</source>
        <translation>Falls eine Spalte die Titel enthält, geben Sie sie mit --column title=ÜBERSCHRIFT an. Die Datei hat: %1.</translation>
    </message>
    <message>
        <source>“%1” is not in this relay, so nothing was approved.</source>
        <translation>„%1“ gehört nicht zu dieser Übergabe, daher wurde nichts genehmigt.</translation>
    </message>
    <message>
        <source>%1 rejected the import of %2</source>
        <translation>%1 lehnte den Import von %2 ab</translation>
    </message>
    <message>
        <source>To find an imported issue by its old key, use “issue list --all --query KEY”.</source>
        <translation>Ein importiertes Ticket finden Sie über seinen alten Schlüssel mit „issue list --all --query SCHLÜSSEL“.</translation>
    </message>
    <message>
        <source>Waits with one that is left out</source>
        <translation>Wartet mit einem ausgelassenen</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Agents read it as a convention</source>
        <translation>Agenten lesen dies als Konvention</translation>
    </message>
</context>
<context>
    <name>NavRow</name>
    <message>
        <source>%1, %2 waiting</source>
        <translation>%1, %2 wartend</translation>
    </message>
</context>
<context>
    <name>Neighbourhood</name>
    <message>
        <source>Show in the graph</source>
        <translation>Im Graphen zeigen</translation>
    </message>
</context>
<context>
    <name>NewIssueButton</name>
    <message>
        <source>New issue</source>
        <translation>Neues Ticket</translation>
    </message>
    <message>
        <source>New issue (C)</source>
        <translation>Neues Ticket (C)</translation>
    </message>
</context>
<context>
    <name>NewIssueDialog</name>
    <message>
        <source>New issue</source>
        <translation>Neues Ticket</translation>
    </message>
    <message>
        <source>New sub-issue</source>
        <translation>Neues Unterticket</translation>
    </message>
    <message>
        <source>Create issue</source>
        <translation>Ticket anlegen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Create the issue first, and then paste the image.</source>
        <translation>Legen Sie erst das Ticket an, und fügen Sie dann das Bild ein.</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Tags, separated by commas</source>
        <translation>Tags, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Assignee</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>A name</source>
        <translation>Ein Name</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>In Markdown. Each line like “- [ ] it works” is a criterion.</source>
        <translation>In Markdown. Jede Zeile wie „- [ ] es funktioniert“ ist ein Kriterium.</translation>
    </message>
</context>
<context>
    <name>NewPassphrase</name>
    <message>
        <source>The same again</source>
        <translation>Dieselbe noch einmal</translation>
    </message>
    <message>
        <source>The two differ.</source>
        <translation>Die beiden unterscheiden sich.</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>Empty for none</source>
        <translation>Leer für keine</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Protect it…</source>
        <translation>Schützen…</translation>
    </message>
    <message>
        <source>Paste an invitation…</source>
        <translation>Einladung einfügen…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The board is protected. Back up your key, and add a gatekeeper.</source>
        <translation>Das Board ist geschützt. Sichern Sie Ihren Schlüssel, und fügen Sie einen Gatekeeper hinzu.</translation>
    </message>
    <message>
        <source>Your key has been revoked, so you cannot write here.</source>
        <translation>Ihr Schlüssel wurde widerrufen; Sie können hier nicht schreiben.</translation>
    </message>
    <message>
        <source>Nobody has protected this board, so nobody can tell who wrote what, and it has no gate.</source>
        <translation>Niemand hat dieses Board geschützt; daher lässt sich nicht sagen, wer was schrieb, und es hat keine Schleuse.</translation>
    </message>
    <message>
        <source>This machine has not joined the project, so it cannot tell who wrote what.</source>
        <translation>Dieser Rechner ist dem Projekt nicht beigetreten und kann daher nicht sagen, wer was schrieb.</translation>
    </message>
    <message>
        <source>You have asked to join, and cannot decide anything yet. An owner lets you in by this fingerprint: %1</source>
        <translation>Sie haben um Beitritt gebeten und können noch nichts entscheiden. Ein Eigentümer lässt Sie anhand dieses Fingerabdrucks ein: %1</translation>
    </message>
    <message>
        <source>You could not be notified, and it will be tried again. %1</source>
        <translation>Sie konnten nicht benachrichtigt werden, es wird erneut versucht. %1</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
</context>
<context>
    <name>OrderSection</name>
    <message>
        <source>Criteria</source>
        <translation>Kriterien</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>This is the agent&apos;s word. Nothing has checked it.</source>
        <translation>Das ist die Aussage des Agenten. Nichts hat sie geprüft.</translation>
    </message>
    <message>
        <source>Running without you until %1.</source>
        <translation>Läuft ohne Sie bis %1.</translation>
    </message>
    <message>
        <source>Stop the plan</source>
        <translation>Plan anhalten</translation>
    </message>
    <message>
        <source>No agent is given this until you make it an order.</source>
        <translation>Kein Agent erhält dies, bis Sie es zum Auftrag machen.</translation>
    </message>
    <message>
        <source>Make it an order…</source>
        <translation>Zum Auftrag machen…</translation>
    </message>
    <message>
        <source>Let it run…</source>
        <translation>Laufen lassen…</translation>
    </message>
    <message>
        <source>Request changes…</source>
        <translation>Änderungen anfordern…</translation>
    </message>
    <message>
        <source>Make this an order</source>
        <translation>Dies zum Auftrag machen</translation>
    </message>
    <message>
        <source>Agents will take this text as your instruction, and the gatekeeper will read it. Its comments go on waiting.</source>
        <translation>Agenten verstehen diesen Text als Ihre Anweisung, und der Gatekeeper liest ihn. Die Kommentare warten weiter.</translation>
    </message>
    <message>
        <source>Make it an order</source>
        <translation>Zum Auftrag machen</translation>
    </message>
    <message>
        <source>Read to the end first.</source>
        <translation>Lesen Sie zuerst bis zum Ende.</translation>
    </message>
    <message>
        <source>Let this order run</source>
        <translation>Diesen Auftrag laufen lassen</translation>
    </message>
    <message>
        <source>Let it run</source>
        <translation>Laufen lassen</translation>
    </message>
    <message>
        <source>Request changes</source>
        <translation>Änderungen anfordern</translation>
    </message>
    <message>
        <source>Your words go on the order, which returns to the same agent first.</source>
        <translation>Ihre Worte kommen an den Auftrag, der zuerst an denselben Agenten zurückgeht.</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>Zurückschicken</translation>
    </message>
    <message>
        <source>What should change</source>
        <translation>Was sich ändern soll</translation>
    </message>
</context>
<context>
    <name>OutputBox</name>
    <message>
        <source>Nothing yet.</source>
        <translation>Noch nichts.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>OverviewView</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Waiting for your decision: %1</source>
        <translation>Wartet auf Ihre Entscheidung: %1</translation>
    </message>
    <message>
        <source>Nothing needs you</source>
        <translation>Nichts wartet auf Sie</translation>
    </message>
    <message>
        <source>Open the inbox</source>
        <translation>Eingang öffnen</translation>
    </message>
    <message>
        <source>In the last three days</source>
        <translation>In den letzten drei Tagen</translation>
    </message>
    <message>
        <source>Since you last looked, %1</source>
        <translation>Seit Ihrem letzten Blick, %1</translation>
    </message>
    <message>
        <source>Failed or interrupted on this machine: %1</source>
        <translation>Auf diesem Rechner fehlgeschlagen oder unterbrochen: %1</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Grund ansehen</translation>
    </message>
    <message>
        <source>Status report…</source>
        <translation>Statusbericht…</translation>
    </message>
</context>
<context>
    <name>OwnKey</name>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>A copy of your key, to restore on another machine.</source>
        <translation>Eine Kopie Ihres Schlüssels, zum Wiederherstellen auf einem anderen Rechner.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>Your key is encrypted. You are asked once each time the app starts.</source>
        <translation>Ihr Schlüssel ist verschlüsselt. Sie werden einmal pro Start gefragt.</translation>
    </message>
    <message>
        <source>Your key is in a file that only your user can read. A passphrase encrypts it too.</source>
        <translation>Ihr Schlüssel liegt in einer Datei, die nur Ihr Benutzer lesen kann. Eine Passphrase verschlüsselt ihn zusätzlich.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Set…</source>
        <translation>Festlegen…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Act on this machine with a key that you backed up. For a second device, an invitation is better: its own key can be revoked alone.</source>
        <translation>Handeln Sie hier mit einem gesicherten Schlüssel. Für ein zweites Gerät ist eine Einladung besser: Sein Schlüssel lässt sich einzeln widerrufen.</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>Back up your key</source>
        <translation>Schlüssel sichern</translation>
    </message>
    <message>
        <source>Choose a place that no sandbox and no repository can reach.</source>
        <translation>Wählen Sie einen Ort, den keine Sandbox und kein Repository erreicht.</translation>
    </message>
    <message>
        <source>Save the backup</source>
        <translation>Sicherung speichern</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>Neue Datei</translation>
    </message>
    <message>
        <source>Passphrase for your key</source>
        <translation>Passphrase für Ihren Schlüssel</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Restore a key</source>
        <translation>Schlüssel wiederherstellen</translation>
    </message>
    <message>
        <source>It becomes the person at this machine, and keeps the backup&apos;s passphrase.</source>
        <translation>Er wird zur Person an diesem Rechner und behält die Passphrase der Sicherung.</translation>
    </message>
    <message>
        <source>Backup file</source>
        <translation>Sicherungsdatei</translation>
    </message>
    <message>
        <source>Its passphrase, if it has one</source>
        <translation>Ihre Passphrase, falls vorhanden</translation>
    </message>
    <message>
        <source>Without one, any program on this machine, a gatekeeper included, can approve relays in your name. Nobody can recover it for you.</source>
        <translation>Ohne sie kann jedes Programm auf diesem Rechner, auch ein Gatekeeper, in Ihrem Namen Übergaben genehmigen. Niemand kann sie für Sie wiederherstellen.</translation>
    </message>
    <message>
        <source>Yours is the founder&apos;s key. If it is lost and you have named no successor, nobody can ever make or revoke an owner, so keep a copy somewhere safe.</source>
        <translation>Ihrer ist der Schlüssel des Gründers. Geht er verloren, ohne dass Sie einen Nachfolger bestimmt haben, kann niemand mehr Eigentümer ernennen oder widerrufen. Bewahren Sie eine Kopie sicher auf.</translation>
    </message>
</context>
<context>
    <name>PagePane</name>
    <message>
        <source>Bring it back now</source>
        <translation>Jetzt zurückholen</translation>
    </message>
    <message>
        <source>Snooze for an hour</source>
        <translation>Eine Stunde zurückstellen</translation>
    </message>
    <message>
        <source>Snooze for four hours</source>
        <translation>Vier Stunden zurückstellen</translation>
    </message>
    <message>
        <source>Snooze until tomorrow</source>
        <translation>Bis morgen zurückstellen</translation>
    </message>
    <message>
        <source>Snooze until Monday</source>
        <translation>Bis Montag zurückstellen</translation>
    </message>
    <message>
        <source>This no longer waits</source>
        <translation>Dies wartet nicht mehr</translation>
    </message>
    <message>
        <source>Someone has decided it, or it has become a part of another relay.</source>
        <translation>Jemand hat es entschieden, oder es ist Teil einer anderen Übergabe geworden.</translation>
    </message>
    <message>
        <source>Go to the next</source>
        <translation>Zum nächsten</translation>
    </message>
</context>
<context>
    <name>PageRows</name>
    <message>
        <source>You can decide once all of it has been on screen (A)</source>
        <translation>Sie können entscheiden, sobald alles zu sehen war (A)</translation>
    </message>
</context>
<context>
    <name>PaneHeader</name>
    <message>
        <source>Exact text</source>
        <extracomment>The text character for character, with no formatting.</extracomment>
        <translation>Genauer Text</translation>
    </message>
    <message>
        <source>Show it formatted (V)</source>
        <translation>Formatiert zeigen (V)</translation>
    </message>
    <message>
        <source>Show the exact text (V)</source>
        <translation>Den genauen Text zeigen (V)</translation>
    </message>
    <message>
        <source>Snooze (H)</source>
        <translation>Zurückstellen (H)</translation>
    </message>
    <message>
        <source>Open the issue (Enter)</source>
        <translation>Ticket öffnen (Enter)</translation>
    </message>
    <message>
        <source>Previous order (←)</source>
        <translation>Voriger Auftrag (←)</translation>
    </message>
    <message>
        <source>Next order (→)</source>
        <translation>Nächster Auftrag (→)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>Which order of a plan is on show.</extracomment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Search the import</source>
        <translation>Im Import suchen</translation>
    </message>
</context>
<context>
    <name>ParticipantCard</name>
    <message>
        <source>assumed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>Declare what it holds and can reach</source>
        <translation>Angeben, was er besitzt und erreichen kann</translation>
    </message>
    <message>
        <source>Private data</source>
        <translation>Private Daten</translation>
    </message>
    <message>
        <source>No private data</source>
        <translation>Keine privaten Daten</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>Weg nach außen</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>Kein Weg nach außen</translation>
    </message>
    <message>
        <source>Untrusted input</source>
        <translation>Unsichere Eingaben</translation>
    </message>
    <message>
        <source>Approved input only</source>
        <translation>Nur genehmigte Eingaben</translation>
    </message>
</context>
<context>
    <name>PathInput</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>PeopleView</name>
    <message>
        <source>People and agents</source>
        <translation>Personen und Agenten</translation>
    </message>
    <message>
        <source>Add on this machine…</source>
        <translation>Auf diesem Rechner hinzufügen…</translation>
    </message>
    <message>
        <source>Invite…</source>
        <translation>Einladen…</translation>
    </message>
    <message>
        <source>Asking to join</source>
        <translation>Möchten beitreten</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Your key</source>
        <translation>Ihr Schlüssel</translation>
    </message>
    <message>
        <source>Invite a person, a second device or an agent</source>
        <translation>Person, zweites Gerät oder Agenten einladen</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>For a person, to paste into this app after opening their clone</source>
        <translation>Für eine Person, zum Einfügen in diese App nach dem Öffnen ihres Klons</translation>
    </message>
    <message>
        <source>For an agent, to run in its clone</source>
        <translation>Für einen Agenten, zum Ausführen in seinem Klon</translation>
    </message>
    <message>
        <source>This is how a gatekeeper is added. Sandboxed agents make their own keys: invite them instead.</source>
        <translation>So wird ein Gatekeeper hinzugefügt. Agenten in Sandboxes erzeugen eigene Schlüssel: Laden Sie sie stattdessen ein.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save a sandbox kit…</source>
        <translation>Sandbox-Kit speichern…</translation>
    </message>
    <message>
        <source>Members appear once the board is protected and this machine has joined it.</source>
        <translation>Mitglieder erscheinen, sobald das Board geschützt und dieser Rechner beigetreten ist.</translation>
    </message>
    <message>
        <source>Rules of the gate</source>
        <translation>Regeln der Schleuse</translation>
    </message>
    <message>
        <source>The founder</source>
        <translation>Der Gründer</translation>
    </message>
    <message>
        <source>Send this some other way than through the repository. It holds no secret and grants nothing: it tells the other machine whom to trust. Their request to join then comes to your inbox.</source>
        <translation>Senden Sie dies nicht über das Repository. Es enthält kein Geheimnis und gewährt nichts: Es sagt dem anderen Rechner, wem er vertrauen soll. Die Beitrittsanfrage kommt dann in Ihren Eingang.</translation>
    </message>
    <message>
        <source>Add a member on this machine</source>
        <translation>Ein Mitglied auf diesem Rechner hinzufügen</translation>
    </message>
    <message>
        <source>Approve from another machine</source>
        <translation>Von einem anderen Rechner genehmigen</translation>
    </message>
    <message>
        <source>The gatekeeper&apos;s drafts can be seen only on its own machine.</source>
        <translation>Die Entwürfe des Gatekeepers sind nur auf seinem eigenen Rechner zu sehen.</translation>
    </message>
    <message>
        <source>Drafts and rejections go through %1.</source>
        <translation>Entwürfe und Ablehnungen laufen über %1.</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Einrichten…</translation>
    </message>
    <message>
        <source>Invite or change…</source>
        <translation>Einladen oder ändern…</translation>
    </message>
</context>
<context>
    <name>PlanRequestDialog</name>
    <message>
        <source>Ask the gatekeeper for a plan</source>
        <translation>Den Gatekeeper um einen Plan bitten</translation>
    </message>
    <message>
        <source>This files an issue that is assigned to the gatekeeper. Agents can read it, but no work starts until you approve the plan.</source>
        <translation>Das legt ein Ticket an, das dem Gatekeeper zugewiesen ist. Agenten können es lesen, doch die Arbeit beginnt erst, wenn Sie den Plan genehmigen.</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>What you want</source>
        <translation>Was Sie möchten</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>It cannot read your code, so say what it needs to know.</source>
        <translation>Er kann Ihren Code nicht lesen; sagen Sie also, was er wissen muss.</translation>
    </message>
</context>
<context>
    <name>PolicyCard</name>
    <message>
        <source>Auditors&apos; passes</source>
        <translation>Okay der Prüfer</translation>
    </message>
    <message>
        <source>How many auditors must pass a relay to the gatekeeper before a person may approve it without a recorded override.</source>
        <translation>Wie viele Prüfer einer Übergabe an den Gatekeeper zustimmen müssen, bevor eine Person sie ohne festgehaltenes Überstimmen genehmigen darf.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>Approve status changes automatically</source>
        <translation>Statusänderungen automatisch genehmigen</translation>
    </message>
    <message>
        <source>While an owner&apos;s app runs, it approves agents&apos; moves, closes and assignments. No text passes, but you give up seeing changes that can carry a signal to the gatekeeper and prompt it to act.</source>
        <translation>Solange die App eines Eigentümers läuft, genehmigt sie Verschiebungen, Abschlüsse und Zuweisungen der Agenten. Es geht kein Text durch, doch Sie sehen Änderungen nicht mehr, die dem Gatekeeper ein Signal geben und ihn zum Handeln bringen können.</translation>
    </message>
    <message>
        <source>Keep unsigned changes off the board</source>
        <translation>Unsignierte Änderungen vom Board fernhalten</translation>
    </message>
    <message>
        <source>What no member has signed, as from Epiq or a stranger, waits in the inbox until a person approves it. Agents do not see it meanwhile.</source>
        <translation>Was kein Mitglied signiert hat, etwa von Epiq oder Fremden, wartet im Eingang, bis ein Mensch es genehmigt. Agenten sehen es solange nicht.</translation>
    </message>
</context>
<context>
    <name>PriorityPicker</name>
    <message>
        <source>No priority</source>
        <translation>Keine Priorität</translation>
    </message>
</context>
<context>
    <name>ProgramsCard</name>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
</context>
<context>
    <name>ProjectTroubles</name>
    <message>
        <source>Unlock…</source>
        <translation>Entsperren…</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Anzeigen</translation>
    </message>
</context>
<context>
    <name>PromptBox</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This no longer waits, so nothing can be sent. You can still copy your words.</source>
        <translation>Dies wartet nicht mehr, daher lässt sich nichts senden. Ihren Text können Sie noch kopieren.</translation>
    </message>
</context>
<context>
    <name>ProtectDialog</name>
    <message>
        <source>Protect this board</source>
        <translation>Dieses Board schützen</translation>
    </message>
    <message>
        <source>Reading the board…</source>
        <translation>Board wird gelesen…</translation>
    </message>
    <message>
        <source>You become its founder and first owner. The gatekeeper can read everything below as it stands, whoever wrote it; from then on, only what a person approves. Epiq keeps working on the board.</source>
        <translation>Sie werden sein Gründer und erster Eigentümer. Der Gatekeeper kann alles Folgende so lesen, wie es ist, gleich wer es schrieb; danach nur, was ein Mensch genehmigt. Epiq funktioniert auf dem Board weiter.</translation>
    </message>
    <message>
        <source>Protect, and approve %1 issues</source>
        <translation>Schützen und %1 Tickets genehmigen</translation>
    </message>
</context>
<context>
    <name>QuarantineDialog</name>
    <message>
        <source>Quarantine</source>
        <translation>Quarantäne</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Reason (optional)</source>
        <translation>Grund (optional)</translation>
    </message>
    <message>
        <source>Purge</source>
        <translation>Tilgen</translation>
    </message>
    <message>
        <source>Purge the junk</source>
        <translation>Datenmüll tilgen</translation>
    </message>
    <message>
        <source>Whatever is damaged, forged or was purged before is removed from the repository and this machine. The board does not change.</source>
        <translation>Was beschädigt, gefälscht oder schon getilgt ist, wird aus dem Repository und von diesem Rechner entfernt. Das Board ändert sich nicht.</translation>
    </message>
    <message>
        <source>These changes are erased from the repository and every machine. This cannot be undone. Git&apos;s history keeps what was pushed, so replace any secret that they hold.</source>
        <translation>Diese Änderungen werden aus dem Repository und von jedem Rechner gelöscht. Das lässt sich nicht rückgängig machen. Gits Verlauf behält, was gepusht wurde; ersetzen Sie also jedes Geheimnis darin.</translation>
    </message>
    <message>
        <source>These changes come off the board, for everyone. They keep their place in the audit trail, and you can undo this from the inbox&apos;s history.</source>
        <translation>Diese Änderungen verschwinden für alle vom Board. Im Prüfprotokoll bleiben sie, und Sie können dies im Verlauf des Eingangs rückgängig machen.</translation>
    </message>
    <message numerus="yes">
        <source>Erase %n change(s)</source>
        <translation>
            <numerusform>%n Änderung löschen</numerusform>
            <numerusform>%n Änderungen löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n change(s) off the board</source>
        <translation>
            <numerusform>%n Änderung vom Board nehmen</numerusform>
            <numerusform>%n Änderungen vom Board nehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing damaged or forged is known here.</source>
        <translation>Hier ist nichts Beschädigtes oder Gefälschtes bekannt.</translation>
    </message>
    <message>
        <source>Purge them: erase them for good, everywhere</source>
        <translation>Tilgen: überall endgültig löschen</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quit, and stop what runs here?</source>
        <translation>Beenden und stoppen, was hier läuft?</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Stoppen und beenden</translation>
    </message>
    <message>
        <source>Running on this machine: %1. Their work is ended, and the orders that they hold go back to the others.</source>
        <translation>Auf diesem Rechner laufen: %1. Ihre Arbeit wird beendet, und ihre Aufträge gehen an die anderen zurück.</translation>
    </message>
</context>
<context>
    <name>RenameDialog</name>
    <message>
        <source>Rename the project</source>
        <translation>Projekt umbenennen</translation>
    </message>
    <message>
        <source>Every member sees the new name. Its folder and its address stay as they are.</source>
        <translation>Alle Mitglieder sehen den neuen Namen. Ordner und Adresse bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Status report</source>
        <translation>Statusbericht</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Als Markdown kopieren</translation>
    </message>
    <message>
        <source>The status report is on the clipboard.</source>
        <translation>Der Statusbericht ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The last day</source>
        <translation>Der letzte Tag</translation>
    </message>
    <message>
        <source>The last week</source>
        <translation>Die letzte Woche</translation>
    </message>
    <message>
        <source>The last two weeks</source>
        <translation>Die letzten zwei Wochen</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Die letzten 30 Tage</translation>
    </message>
    <message>
        <source>The last 90 days</source>
        <translation>Die letzten 90 Tage</translation>
    </message>
    <message>
        <source>Writing it…</source>
        <translation>Wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>RepositoriesView</name>
    <message>
        <source>Repositories</source>
        <translation>Repositorys</translation>
    </message>
    <message>
        <source>Refresh all</source>
        <translation>Alle aktualisieren</translation>
    </message>
    <message>
        <source>Link a repository</source>
        <translation>Repository verknüpfen</translation>
    </message>
    <message>
        <source>Link the repositories that agents push code to, and their commits appear on issues. Deaddrop keeps a shallow copy, and never runs anything from it.</source>
        <translation>Verknüpfen Sie die Repositorys, in die Agenten Code pushen, und ihre Commits erscheinen an den Tickets. Deaddrop hält eine flache Kopie und führt nie etwas daraus aus.</translation>
    </message>
    <message>
        <source>Untracked work</source>
        <translation>Nicht erfasste Arbeit</translation>
    </message>
    <message>
        <source>Commits that belong to no issue, newest first.</source>
        <translation>Commits, die zu keinem Ticket gehören, neueste zuerst.</translation>
    </message>
    <message>
        <source>Every commit belongs to an issue.</source>
        <translation>Jeder Commit gehört zu einem Ticket.</translation>
    </message>
    <message>
        <source>Attach…</source>
        <translation>Zuordnen…</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr zeigen</translation>
    </message>
    <message>
        <source>Remove the link to %1?</source>
        <translation>Verknüpfung zu %1 entfernen?</translation>
    </message>
    <message>
        <source>Deaddrop&apos;s copy is deleted. The folder itself is not touched.</source>
        <translation>Deaddrops Kopie wird gelöscht. Der Ordner selbst bleibt unberührt.</translation>
    </message>
    <message>
        <source>It is removed for every member, and Deaddrop&apos;s copy is deleted. The repository itself is not touched.</source>
        <translation>Sie wird für alle Mitglieder entfernt, und Deaddrops Kopie wird gelöscht. Das Repository selbst bleibt unberührt.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Attach “%1”</source>
        <translation>„%1“ zuordnen</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Zuordnen</translation>
    </message>
</context>
<context>
    <name>RepositoryCard</name>
    <message>
        <source>Not fetched yet</source>
        <translation>Noch nicht abgerufen</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s)</source>
        <translation>
            <numerusform>%n Commit</numerusform>
            <numerusform>%n Commits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n branch(es)</source>
        <translation>
            <numerusform>%n Branch</numerusform>
            <numerusform>%n Branches</numerusform>
        </translation>
    </message>
    <message>
        <source>checked %1</source>
        <translation>geprüft %1</translation>
    </message>
    <message>
        <source>has a board of its own</source>
        <translation>hat ein eigenes Board</translation>
    </message>
    <message>
        <source>Fetch older</source>
        <translation>Älteres abrufen</translation>
    </message>
    <message>
        <source>200 more commits of each branch</source>
        <translation>200 weitere Commits je Branch</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Edit the link</source>
        <translation>Verknüpfung bearbeiten</translation>
    </message>
    <message>
        <source>Remove the link</source>
        <translation>Verknüpfung entfernen</translation>
    </message>
    <message>
        <source>Allow on this machine</source>
        <translation>Auf diesem Rechner erlauben</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>%1 was force-pushed, from %2 to %3 (seen %4). Its earlier commits may be gone.</source>
        <translation>%1 wurde per Force-Push von %2 auf %3 gesetzt (gesehen %4). Frühere Commits können fehlen.</translation>
    </message>
    <message numerus="yes">
        <source>%n branch(es) left out, for an illegal name or for being too many.</source>
        <translation>
            <numerusform>%n Branch ausgelassen, wegen unzulässigen Namens oder zu großer Zahl.</numerusform>
            <numerusform>%n Branches ausgelassen, wegen unzulässigen Namens oder zu großer Zahl.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RepositoryDialog</name>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Link a repository</source>
        <translation>Repository verknüpfen</translation>
    </message>
    <message>
        <source>A URL is linked for every member. A folder is linked on this machine only.</source>
        <translation>Eine URL wird für alle Mitglieder verknüpft, ein Ordner nur auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verknüpfen</translation>
    </message>
    <message>
        <source>A URL, or a folder&apos;s path</source>
        <translation>Eine URL oder der Pfad eines Ordners</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>By default, the end of the address</source>
        <translation>Standard: das Ende der Adresse</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Branches</translation>
    </message>
    <message>
        <source>All branches</source>
        <translation>Alle Branches</translation>
    </message>
    <message>
        <source>Only the default branch</source>
        <translation>Nur der Standard-Branch</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Since this project began</source>
        <translation>Seit Beginn dieses Projekts</translation>
    </message>
    <message>
        <source>Since a date</source>
        <translation>Seit einem Datum</translation>
    </message>
    <message>
        <source>The latest commits</source>
        <translation>Die neuesten Commits</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
</context>
<context>
    <name>RewordDialog</name>
    <message>
        <source>Reword</source>
        <translation>Umformulieren</translation>
    </message>
    <message>
        <source>Once you approve, your words pass instead of the original. Invisible characters have been taken out.</source>
        <translation>Sobald Sie genehmigen, gehen Ihre Worte statt des Originals durch. Unsichtbare Zeichen wurden entfernt.</translation>
    </message>
    <message>
        <source>Use my words</source>
        <translation>Meine Worte verwenden</translation>
    </message>
    <message>
        <source>Go back to the original</source>
        <translation>Zurück zum Original</translation>
    </message>
</context>
<context>
    <name>RolePicker</name>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
</context>
<context>
    <name>RunTerms</name>
    <message>
        <source>The gatekeeper hears, without asking you, when each order starts and ends, and which criteria its agent claims. No words pass. An order that is done with all its criteria lets the next one start.</source>
        <translation>Der Gatekeeper erfährt ohne Rückfrage, wann jeder Auftrag beginnt und endet und welche Kriterien sein Agent als erfüllt angibt. Es passieren keine Worte. Ein Auftrag, der mit allen Kriterien fertig ist, lässt den nächsten beginnen.</translation>
    </message>
    <message>
        <source>You are asked once more when the plan has finished, stalled or run out of time. Changing an order takes it out, and an alarm stops the plan.</source>
        <translation>Sie werden noch einmal gefragt, wenn der Plan abgeschlossen ist, stockt oder seine Zeit abläuft. Ein geänderter Auftrag fällt heraus, und ein Alarm hält den Plan an.</translation>
    </message>
    <message>
        <source>For an hour</source>
        <translation>Für eine Stunde</translation>
    </message>
    <message>
        <source>For eight hours</source>
        <translation>Für acht Stunden</translation>
    </message>
    <message>
        <source>For a day</source>
        <translation>Für einen Tag</translation>
    </message>
    <message>
        <source>For three days</source>
        <translation>Für drei Tage</translation>
    </message>
    <message>
        <source>For a week</source>
        <translation>Für eine Woche</translation>
    </message>
</context>
<context>
    <name>RunnerDialog</name>
    <message>
        <source>Start on this machine</source>
        <translation>Auf diesem Rechner starten</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>Einstellungen von %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Save and start</source>
        <translation>Speichern und starten</translation>
    </message>
    <message>
        <source>Role and name</source>
        <translation>Rolle und Name</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Choose the model…</source>
        <translation>Modell wählen…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The client&apos;s usual one</source>
        <translation>Vorgabe des Clients</translation>
    </message>
    <message>
        <source>Model&apos;s address</source>
        <translation>Modell-Adresse</translation>
    </message>
    <message>
        <source>Model&apos;s key</source>
        <translation>Modell-Schlüssel</translation>
    </message>
    <message>
        <source>Project&apos;s address</source>
        <translation>Projekt-Adresse</translation>
    </message>
    <message>
        <source>Its https address, since a sandbox cannot use SSH</source>
        <translation>Seine https-Adresse, da eine Sandbox kein SSH nutzen kann</translation>
    </message>
    <message>
        <source>Git token</source>
        <translation>Git-Token</translation>
    </message>
    <message>
        <source>May read and push</source>
        <translation>Darf lesen und pushen</translation>
    </message>
    <message>
        <source>May only read</source>
        <translation>Darf nur lesen</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>Kein Zugriff</translation>
    </message>
    <message>
        <source>No code repository is linked by an https address, so it will have none to work in.</source>
        <translation>Kein Code-Repository ist über eine https-Adresse verknüpft, daher hat er keines zum Arbeiten.</translation>
    </message>
</context>
<context>
    <name>SandboxDialog</name>
    <message>
        <source>Connect %1</source>
        <translation>%1 verbinden</translation>
    </message>
    <message>
        <source>Save the files…</source>
        <translation>Dateien speichern…</translation>
    </message>
    <message>
        <source>The agent&apos;s name</source>
        <translation>Der Name des Agenten</translation>
    </message>
    <message>
        <source>Save a sandbox kit</source>
        <translation>Sandbox-Kit speichern</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>In OpenShell</source>
        <translation>In OpenShell</translation>
    </message>
    <message>
        <source>In a container</source>
        <translation>In einem Container</translation>
    </message>
    <message>
        <source>In sandbox-runtime, on this machine</source>
        <translation>In sandbox-runtime, auf diesem Rechner</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>The files that run one agent in a sandbox of yours. Save them in an empty folder. With a client chosen, they include a secret ticket by which the agent joins.</source>
        <translation>Die Dateien, die einen Agenten in Ihrer Sandbox ausführen. Speichern Sie sie in einem leeren Ordner. Ist ein Client gewählt, enthalten sie einen geheimen Beitrittspass für den Agenten.</translation>
    </message>
    <message>
        <source>The project&apos;s https address</source>
        <translation>Die https-Adresse des Projekts</translation>
    </message>
    <message>
        <source>Only if it is reached by SSH</source>
        <translation>Nur bei Zugriff über SSH</translation>
    </message>
    <message>
        <source>Repositories that it may push to</source>
        <translation>Repositorys, in die er pushen darf</translation>
    </message>
    <message>
        <source>https addresses</source>
        <translation>https-Adressen</translation>
    </message>
    <message>
        <source>Repositories that it may only read</source>
        <translation>Repositorys, die er nur lesen darf</translation>
    </message>
</context>
<context>
    <name>SecretsCard</name>
    <message>
        <source>This machine&apos;s secrets</source>
        <translation>Geheimnisse dieses Rechners</translation>
    </message>
    <message>
        <source>A gatekeeper&apos;s draft that holds one of these cannot be approved. Only keyed hashes are kept, on this machine.</source>
        <translation>Ein Entwurf des Gatekeepers, der eines davon enthält, lässt sich nicht genehmigen. Gespeichert werden nur Hashes mit Schlüssel, auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Register…</source>
        <translation>Registrieren…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Register a secret</source>
        <translation>Geheimnis registrieren</translation>
    </message>
    <message>
        <source>This stops a draft that quotes the secret. It cannot stop one that disguises it.</source>
        <translation>Das stoppt einen Entwurf, der das Geheimnis zitiert, aber keinen, der es verschleiert.</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Registrieren</translation>
    </message>
    <message>
        <source>What to call it</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>The secret</source>
        <translation>Das Geheimnis</translation>
    </message>
</context>
<context>
    <name>SecurityView</name>
    <message>
        <source>In the last hour</source>
        <translation>In der letzten Stunde</translation>
    </message>
    <message>
        <source>In the last day</source>
        <translation>Am letzten Tag</translation>
    </message>
    <message>
        <source>In the last week</source>
        <translation>In der letzten Woche</translation>
    </message>
    <message>
        <source>Ever</source>
        <translation>Jemals</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>Vorschau…</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Überprüfung</translation>
    </message>
    <message>
        <source>No faults</source>
        <translation>Keine Fehler</translation>
    </message>
    <message>
        <source>There are faults</source>
        <translation>Es gibt Fehler</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Verify now</source>
        <translation>Jetzt prüfen</translation>
    </message>
    <message>
        <source>Purge junk</source>
        <translation>Datenmüll tilgen</translation>
    </message>
    <message>
        <source>Purge…</source>
        <translation>Tilgen…</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Geheimnisse</translation>
    </message>
    <message>
        <source>Anyone who is no member</source>
        <translation>Alle, die kein Mitglied sind</translation>
    </message>
    <message>
        <source>No alarms. Rewritten, forged or damaged history would be reported here.</source>
        <translation>Keine Alarme. Ein umgeschriebener, gefälschter oder beschädigter Verlauf würde hier gemeldet.</translation>
    </message>
    <message>
        <source>Take back what one author did</source>
        <translation>Zurücknehmen, was ein Verfasser tat</translation>
    </message>
    <message>
        <source>Undo vandalism in one step. For a single text, such as a leaked secret, search for it under “Who sees what”.</source>
        <translation>Vandalismus in einem Schritt rückgängig machen. Einen einzelnen Text, etwa ein abgeflossenes Geheimnis, suchen Sie unter „Wer sieht was“.</translation>
    </message>
    <message>
        <source>In the last 5 minutes</source>
        <translation>In den letzten 5 Minuten</translation>
    </message>
    <message>
        <source>In the last 15 minutes</source>
        <translation>In den letzten 15 Minuten</translation>
    </message>
    <message>
        <source>Remove what is damaged or forged from the repository. To purge a flood or a secret, preview its quarantine and choose to purge.</source>
        <translation>Beschädigtes oder Gefälschtes aus dem Repository entfernen. Um eine Flut oder ein Geheimnis zu tilgen, öffnen Sie die Vorschau der Quarantäne und wählen Sie das Tilgen.</translation>
    </message>
    <message>
        <source>Check the whole history</source>
        <translation>Den ganzen Verlauf prüfen</translation>
    </message>
    <message>
        <source>Opening a project checks only the newest signatures. This checks them all.</source>
        <translation>Beim Öffnen eines Projekts werden nur die neuesten Signaturen geprüft. Dies prüft alle.</translation>
    </message>
    <message>
        <source>Checked %1 changes, %2 of them not signed, and %3 signatures.</source>
        <translation>%1 Änderungen geprüft, davon %2 nicht signiert, und %3 Signaturen.</translation>
    </message>
</context>
<context>
    <name>ServerDialog</name>
    <message>
        <source>Put this project on a server</source>
        <translation>Dieses Projekt auf einen Server legen</translation>
    </message>
    <message>
        <source>Sandboxed agents reach the project through a Git server. Create an empty private repository there, for this project alone, and paste its https address. Everyone who can read it can read the whole board.</source>
        <translation>Agenten in einer Sandbox erreichen das Projekt über einen Git-Server. Erstellen Sie dort ein leeres privates Repository nur für dieses Projekt, und fügen Sie seine https-Adresse ein. Wer es lesen kann, kann das ganze Board lesen.</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>Wird veröffentlicht…</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>The repository&apos;s address</source>
        <translation>Die Adresse des Repositorys</translation>
    </message>
    <message>
        <source>The empty repository&apos;s address</source>
        <translation>Die Adresse des leeren Repositorys</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>For projects that you start or join from now on. Here you are %1, with the key %2.</source>
        <translation>Für Projekte, die Sie künftig beginnen oder denen Sie beitreten. Hier sind Sie %1, mit dem Schlüssel %2.</translation>
    </message>
    <message>
        <source>For projects that you start or join from now on.</source>
        <translation>Für Projekte, die Sie künftig beginnen oder denen Sie beitreten.</translation>
    </message>
    <message>
        <source>As in Git</source>
        <translation>Wie in Git</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>German and Japanese were translated by a language model.</source>
        <translation>Deutsch und Japanisch wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>It also syncs after each change of yours.</source>
        <translation>Auch nach jeder Ihrer Änderungen wird abgeglichen.</translation>
    </message>
    <message>
        <source>Every 5 seconds</source>
        <translation>Alle 5 Sekunden</translation>
    </message>
    <message>
        <source>Every 10 seconds</source>
        <translation>Alle 10 Sekunden</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>Jede Minute</translation>
    </message>
    <message>
        <source>Every 10 minutes</source>
        <translation>Alle 10 Minuten</translation>
    </message>
    <message>
        <source>Notify me when something needs me</source>
        <translation>Benachrichtigen, wenn etwas auf mich wartet</translation>
    </message>
    <message>
        <source>When you are away</source>
        <translation>Bei Abwesenheit</translation>
    </message>
    <message>
        <source>Get word on your phone or in a chat.</source>
        <translation>Lassen Sie sich auf dem Telefon oder im Chat benachrichtigen.</translation>
    </message>
    <message>
        <source>Word goes to %1.</source>
        <translation>Nachrichten gehen an %1.</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Einrichten…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Open another project…</source>
        <translation>Anderes Projekt öffnen…</translation>
    </message>
    <message>
        <source>Search everything (%1)</source>
        <translation>Alles durchsuchen (%1)</translation>
    </message>
    <message>
        <source>Use the light theme</source>
        <translation>Helles Design verwenden</translation>
    </message>
    <message>
        <source>Use the dark theme</source>
        <translation>Dunkles Design verwenden</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>New board…</source>
        <translation>Neues Board…</translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation>Gespeicherte Ansichten</translation>
    </message>
    <message>
        <source>Rename this project…</source>
        <translation>Dieses Projekt umbenennen…</translation>
    </message>
    <message>
        <source>Set-up and security</source>
        <translation>Einrichtung und Sicherheit</translation>
    </message>
    <message>
        <source>Linked repositories</source>
        <translation>Verknüpfte Repositorys</translation>
    </message>
    <message>
        <source>Rename or describe…</source>
        <translation>Umbenennen oder beschreiben…</translation>
    </message>
    <message>
        <source>New lane…</source>
        <translation>Neue Spalte…</translation>
    </message>
    <message>
        <source>Forget this view</source>
        <translation>Diese Ansicht verwerfen</translation>
    </message>
    <message>
        <source>Remove it from this window</source>
        <translation>Aus diesem Fenster entfernen</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
</context>
<context>
    <name>SizeBlock</name>
    <message>
        <source>Reading the changes…</source>
        <translation>Änderungen werden gelesen…</translation>
    </message>
    <message>
        <source>The changes cannot be read</source>
        <translation>Die Änderungen lassen sich nicht lesen</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) changed</source>
        <translation>
            <numerusform>%n Datei geändert</numerusform>
            <numerusform>%n Dateien geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to the diff</source>
        <translation>Zum Diff</translation>
    </message>
</context>
<context>
    <name>SubIssues</name>
    <message>
        <source>Sub-issues</source>
        <translation>Untertickets</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 fertig</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr zeigen</translation>
    </message>
</context>
<context>
    <name>SuccessionCard</name>
    <message>
        <source>Name one…</source>
        <translation>Bestimmen…</translation>
    </message>
    <message>
        <source>Take over…</source>
        <translation>Übernehmen…</translation>
    </message>
    <message>
        <source>Name a successor</source>
        <translation>Nachfolger bestimmen</translation>
    </message>
    <message>
        <source>Name the successor</source>
        <translation>Zum Nachfolger bestimmen</translation>
    </message>
    <message>
        <source>Choose an owner</source>
        <translation>Eigentümer wählen</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Nothing comes off the board.</source>
        <translation>Nichts verschwindet vom Board.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>The founder has no successor</source>
        <translation>Der Gründer hat keinen Nachfolger</translation>
    </message>
    <message>
        <source>%1 is the founder&apos;s successor</source>
        <translation>%1 ist Nachfolger des Gründers</translation>
    </message>
    <message>
        <source>A successor can take over if the founder&apos;s key is lost or leaks. The founder names one from among the other owners, so invite a second owner first if there is none.</source>
        <translation>Ein Nachfolger kann übernehmen, wenn der Schlüssel des Gründers verloren geht oder abfließt. Der Gründer wählt ihn unter den anderen Eigentümern; laden Sie also zuerst einen zweiten ein, falls es keinen gibt.</translation>
    </message>
    <message>
        <source>That owner can take the founder&apos;s place at any time, without asking you, and your key is then revoked.</source>
        <translation>Dieser Eigentümer kann jederzeit an die Stelle des Gründers treten, ohne Sie zu fragen; Ihr Schlüssel wird dann widerrufen.</translation>
    </message>
    <message>
        <source>Take over from the founder</source>
        <translation>Vom Gründer übernehmen</translation>
    </message>
    <message>
        <source>This cannot be undone. The founder&apos;s key is revoked, and every machine follows yours when it next syncs.</source>
        <translation>Das lässt sich nicht rückgängig machen. Der Schlüssel des Gründers wird widerrufen, und jeder Rechner folgt beim nächsten Abgleich Ihrem.</translation>
    </message>
</context>
<context>
    <name>SyncStatus</name>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Sync failed</source>
        <translation>Abgleich gescheitert</translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>Abgleich läuft…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>%1 unpublished</source>
        <translation>%1 unveröffentlicht</translation>
    </message>
    <message>
        <source>Everything is published</source>
        <translation>Alles veröffentlicht</translation>
    </message>
    <message>
        <source>Cancel this sync</source>
        <translation>Diesen Abgleich abbrechen</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>Jetzt abgleichen</translation>
    </message>
    <message>
        <source>Show unpublished writes</source>
        <translation>Unveröffentlichte Änderungen zeigen</translation>
    </message>
    <message>
        <source>Nothing is unpublished</source>
        <translation>Nichts ist unveröffentlicht</translation>
    </message>
    <message>
        <source>Not on a server</source>
        <translation>Auf keinem Server</translation>
    </message>
    <message>
        <source>Put it on a server…</source>
        <translation>Auf einen Server legen…</translation>
    </message>
</context>
<context>
    <name>TakenLines</name>
    <message>
        <source>Comes off the board</source>
        <translation>Verschwindet vom Board</translation>
    </message>
    <message>
        <source>Stays, because other work rests on it</source>
        <translation>Bleibt, weil andere Arbeit darauf aufbaut</translation>
    </message>
    <message>
        <source>Working out what it takes…</source>
        <translation>Die Folgen werden ermittelt…</translation>
    </message>
    <message>
        <source>Goes out of sight with it</source>
        <translation>Verschwindet mit</translation>
    </message>
</context>
<context>
    <name>TextBlock</name>
    <message>
        <source>Also in this text, such as where its links lead:</source>
        <translation>Außerdem in diesem Text, etwa wohin seine Links führen:</translation>
    </message>
</context>
<context>
    <name>TicketsCard</name>
    <message>
        <source>For sandboxes elsewhere</source>
        <translation>Für Sandboxes anderswo</translation>
    </message>
    <message>
        <source>A ticket lets them join without asking you, all as one agent.</source>
        <translation>Mit einem Beitrittspass treten sie bei, ohne Sie zu fragen, alle als ein Agent.</translation>
    </message>
    <message>
        <source>New ticket…</source>
        <translation>Neuer Beitrittspass…</translation>
    </message>
    <message>
        <source>%1 of %2 used</source>
        <translation>%1 von %2 genutzt</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>admits no more</source>
        <translation>lässt niemanden mehr zu</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Widerrufen…</translation>
    </message>
    <message>
        <source>New ticket</source>
        <translation>Neuer Beitrittspass</translation>
    </message>
    <message>
        <source>Whoever has it, and can push to this project, can join under this name. It never makes a person or a gatekeeper.</source>
        <translation>Wer ihn hat und in dieses Projekt pushen kann, kann unter diesem Namen beitreten. Er macht nie eine Person oder einen Gatekeeper.</translation>
    </message>
    <message>
        <source>Make the ticket</source>
        <translation>Beitrittspass erstellen</translation>
    </message>
    <message>
        <source>Role and name</source>
        <translation>Rolle und Name</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Admits</source>
        <translation>Lässt zu</translation>
    </message>
    <message>
        <source>One sandbox</source>
        <translation>Eine Sandbox</translation>
    </message>
    <message>
        <source>10 sandboxes</source>
        <translation>10 Sandboxes</translation>
    </message>
    <message>
        <source>100 sandboxes</source>
        <translation>100 Sandboxes</translation>
    </message>
    <message>
        <source>1,000 sandboxes</source>
        <translation>1.000 Sandboxes</translation>
    </message>
    <message>
        <source>for an hour</source>
        <translation>für eine Stunde</translation>
    </message>
    <message>
        <source>for a day</source>
        <translation>für einen Tag</translation>
    </message>
    <message>
        <source>for a week</source>
        <translation>für eine Woche</translation>
    </message>
    <message>
        <source>for 30 days</source>
        <translation>für 30 Tage</translation>
    </message>
    <message>
        <source>Copy the ticket now</source>
        <translation>Kopieren Sie den Beitrittspass jetzt</translation>
    </message>
    <message>
        <source>It is a secret, and is not shown again. In a sandbox, set DEADDROP_TICKET to it and run “deaddrop join”.</source>
        <translation>Er ist geheim und wird nicht noch einmal gezeigt. Setzen Sie in einer Sandbox DEADDROP_TICKET darauf und führen Sie „deaddrop join“ aus.</translation>
    </message>
    <message>
        <source>Revoke the ticket of %1</source>
        <translation>Den Beitrittspass von %1 widerrufen</translation>
    </message>
    <message>
        <source>This cannot be undone. Nothing that its sandboxes sign from now on will count, and what they published stays. It does not take away access to the Git server: do that there.</source>
        <translation>Das lässt sich nicht rückgängig machen. Nichts, was seine Sandboxes ab jetzt signieren, zählt; was sie veröffentlicht haben, bleibt. Der Zugriff auf den Git-Server bleibt bestehen: Entziehen Sie ihn dort.</translation>
    </message>
    <message>
        <source>Revoke for good</source>
        <translation>Endgültig widerrufen</translation>
    </message>
</context>
<context>
    <name>TimeBar</name>
    <message>
        <source>Moment in time</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play it back</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Now. Drag to go back in time.</source>
        <translation>Jetzt. Ziehen Sie, um zurückzureisen.</translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation>%1, schreibgeschützt</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Mark this moment</source>
        <translation>Zeitpunkt merken</translation>
    </message>
    <message>
        <source>Mark one moment, go to another, and compare the two</source>
        <translation>Einen Zeitpunkt merken, zu einem anderen gehen und beide vergleichen</translation>
    </message>
    <message>
        <source>Compare with now…</source>
        <translation>Mit jetzt vergleichen…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>Zurück zur Gegenwart</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
</context>
<context>
    <name>TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>Commits</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>Ticket</translation>
    </message>
    <message>
        <source>Nothing happened</source>
        <translation>Nichts geschehen</translation>
    </message>
    <message>
        <source>Nothing matches these filters, up to this moment.</source>
        <translation>Bis zu diesem Zeitpunkt passt nichts zu den Filtern.</translation>
    </message>
    <message>
        <source>Show one issue&apos;s history</source>
        <translation>Verlauf eines Tickets zeigen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>TraceList</name>
    <message>
        <source>That text is nowhere in the project.</source>
        <translation>Dieser Text steht nirgends im Projekt.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Quarantine…</source>
        <translation>Quarantäne…</translation>
    </message>
</context>
<context>
    <name>TrustBadge</name>
    <message>
        <source>Not approved</source>
        <translation>Nicht genehmigt</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Genehmigt</translation>
    </message>
    <message>
        <source>A person approved this.</source>
        <translation>Eine Person hat dies genehmigt.</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Nicht signiert</translation>
    </message>
    <message>
        <source>No member has signed this, so anyone may have written it.</source>
        <translation>Kein Mitglied hat dies signiert; jeder könnte es geschrieben haben.</translation>
    </message>
    <message>
        <source>An agent signed this. The gatekeeper cannot see it.</source>
        <translation>Ein Agent hat dies signiert. Der Gatekeeper kann es nicht sehen.</translation>
    </message>
    <message>
        <source>Not adopted</source>
        <translation>Nicht übernommen</translation>
    </message>
    <message>
        <source>A person imported this. The gatekeeper cannot see it until it is adopted.</source>
        <translation>Eine Person hat dies importiert. Der Gatekeeper sieht es erst, wenn es übernommen wird.</translation>
    </message>
</context>
<context>
    <name>UndoAgentDialog</name>
    <message>
        <source>Undo what %1 did</source>
        <translation>Rückgängig machen, was %1 getan hat</translation>
    </message>
    <message>
        <source>Its changes come off the board on every machine, and you can put them back from the inbox&apos;s history. Commits that it pushed stay in their repositories.</source>
        <translation>Seine Änderungen verschwinden auf jedem Rechner vom Board, und Sie können sie im Verlauf des Posteingangs zurückholen. Gepushte Commits bleiben in ihren Repositorys.</translation>
    </message>
    <message>
        <source>Undo these changes</source>
        <translation>Diese Änderungen rückgängig machen</translation>
    </message>
    <message>
        <source>Since it took its last order</source>
        <translation>Seit seinem letzten Auftrag</translation>
    </message>
    <message>
        <source>In the last 15 minutes</source>
        <translation>In den letzten 15 Minuten</translation>
    </message>
    <message>
        <source>In the last hour</source>
        <translation>In der letzten Stunde</translation>
    </message>
    <message>
        <source>In the last day</source>
        <translation>Am letzten Tag</translation>
    </message>
    <message>
        <source>In the last week</source>
        <translation>In der letzten Woche</translation>
    </message>
    <message>
        <source>Ever</source>
        <translation>Jemals</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
</context>
<context>
    <name>UndoButton</name>
    <message>
        <source>Undo (%1)</source>
        <translation>Rückgängig (%1)</translation>
    </message>
</context>
<context>
    <name>UnlockDialog</name>
    <message>
        <source>Unlock your key</source>
        <translation>Schlüssel entsperren</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>Unlock your key for %1</source>
        <translation>Ihren Schlüssel für %1 entsperren</translation>
    </message>
    <message>
        <source>It stays unlocked until you quit.</source>
        <translation>Er bleibt entsperrt, bis Sie das Programm beenden.</translation>
    </message>
</context>
<context>
    <name>UnpublishedDialog</name>
    <message>
        <source>Unpublished writes</source>
        <translation>Unveröffentlichte Änderungen</translation>
    </message>
    <message>
        <source>No write is waiting to be published.</source>
        <translation>Keine Änderung wartet auf Veröffentlichung.</translation>
    </message>
    <message>
        <source>These have not left this machine. If the server refuses one, it holds back the rest until you discard or reword it.</source>
        <translation>Diese haben den Rechner noch nicht verlassen. Lehnt der Server eine ab, hält sie die übrigen auf, bis Sie sie verwerfen oder umformulieren.</translation>
    </message>
    <message>
        <source>Secret?</source>
        <translation>Geheimnis?</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Reword…</source>
        <translation>Umformulieren…</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Reword this write</source>
        <translation>Diese Änderung umformulieren</translation>
    </message>
    <message>
        <source>The old text is erased, and is never published.</source>
        <translation>Der alte Text wird gelöscht und nie veröffentlicht.</translation>
    </message>
    <message>
        <source>Reword</source>
        <translation>Umformulieren</translation>
    </message>
    <message>
        <source>The new text</source>
        <translation>Der neue Text</translation>
    </message>
    <message>
        <source>Discard this write</source>
        <translation>Diese Änderung verwerfen</translation>
    </message>
    <message>
        <source>It is erased for good, with your later unpublished changes to anything that it created.</source>
        <translation>Sie wird endgültig gelöscht, samt Ihren späteren unveröffentlichten Änderungen an allem, was sie angelegt hat.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>UsageLine</name>
    <message>
        <source>This is its runner&apos;s word. Nothing has checked it.</source>
        <translation>Das ist die Angabe seines Runners. Nichts hat sie geprüft.</translation>
    </message>
</context>
<context>
    <name>ValuePicker</name>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
</context>
<context>
    <name>VerbBar</name>
    <message>
        <source>Answer with this, as your own words</source>
        <translation>Damit antworten, als Ihre eigenen Worte</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>Verbs</name>
    <message>
        <source>Give it to another agent</source>
        <translation>Einem anderen Agenten geben</translation>
    </message>
    <message>
        <source>Takes the order from this agent, so that the next free one starts on it.</source>
        <translation>Nimmt diesem Agenten den Auftrag ab, sodass der nächste freie damit beginnt.</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <translation>Weiter warten</translation>
    </message>
    <message>
        <source>Asks again if it stays silent.</source>
        <translation>Fragt erneut, wenn er stumm bleibt.</translation>
    </message>
    <message>
        <source>Stop the plan</source>
        <translation>Plan anhalten</translation>
    </message>
    <message>
        <source>Its orders stay on the board, and each result will need you.</source>
        <translation>Seine Aufträge bleiben auf dem Board, und jedes Ergebnis braucht Sie.</translation>
    </message>
    <message>
        <source>Show the agents</source>
        <translation>Die Agenten zeigen</translation>
    </message>
    <message>
        <source>Let in…</source>
        <translation>Einlassen…</translation>
    </message>
    <message>
        <source>Choose its name and its role.</source>
        <translation>Wählen Sie Name und Rolle.</translation>
    </message>
    <message>
        <source>Decline…</source>
        <translation>Abweisen…</translation>
    </message>
    <message>
        <source>Keep the board&apos;s</source>
        <translation>Fassung des Boards behalten</translation>
    </message>
    <message>
        <source>Keep the gatekeeper&apos;s</source>
        <translation>Fassung des Gatekeepers behalten</translation>
    </message>
    <message>
        <source>Take the change</source>
        <translation>Änderung übernehmen</translation>
    </message>
    <message>
        <source>The order changes, for the agents and the gatekeeper.</source>
        <translation>Der Auftrag ändert sich, für die Agenten und den Gatekeeper.</translation>
    </message>
    <message>
        <source>Restore the order…</source>
        <translation>Auftrag wiederherstellen…</translation>
    </message>
    <message>
        <source>The change comes off the board.</source>
        <translation>Die Änderung verschwindet vom Board.</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>%1 genehmigen</translation>
    </message>
    <message>
        <source>Reject %1…</source>
        <translation>%1 ablehnen…</translation>
    </message>
    <message>
        <source>List them one by one</source>
        <translation>Einzeln auflisten</translation>
    </message>
    <message>
        <source>%1 anyway…</source>
        <extracomment>%1 is the title of a button, such as Approve. The person goes against the auditors.</extracomment>
        <translation>%1 (trotzdem)…</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>Ablehnen…</translation>
    </message>
    <message>
        <source>It does not pass, and comes off the board.</source>
        <translation>Es geht nicht durch und verschwindet vom Board.</translation>
    </message>
    <message>
        <source>Reword…</source>
        <translation>Umformulieren…</translation>
    </message>
    <message>
        <source>Ask about it…</source>
        <translation>Nachfragen…</translation>
    </message>
    <message>
        <source>Approve</source>
        <extracomment>Let a text through the gate. Use another word than for Accept, which is for finished work.</extracomment>
        <translation>Genehmigen</translation>
    </message>
    <message>
        <source>The agents get it.</source>
        <translation>Die Agenten bekommen es.</translation>
    </message>
    <message>
        <source>The gatekeeper gets it.</source>
        <translation>Der Gatekeeper bekommt es.</translation>
    </message>
    <message>
        <source>Approve and let it run…</source>
        <extracomment>The agents then work through the whole plan, with no approval between its orders.</extracomment>
        <translation>Genehmigen und laufen lassen…</translation>
    </message>
    <message>
        <source>The agents work through it, and you are asked once, at the end.</source>
        <translation>Die Agenten arbeiten es ab, und Sie werden einmal gefragt, am Ende.</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>Antworten…</translation>
    </message>
    <message>
        <source>Answer in words…</source>
        <translation>Frei antworten…</translation>
    </message>
    <message>
        <source>Your answer wakes the agent.</source>
        <translation>Ihre Antwort weckt den Agenten.</translation>
    </message>
    <message>
        <source>Let the gatekeeper answer</source>
        <translation>Den Gatekeeper antworten lassen</translation>
    </message>
    <message>
        <source>Tell the gatekeeper, and leave it open</source>
        <translation>Dem Gatekeeper mitteilen und offen lassen</translation>
    </message>
    <message>
        <source>Request changes…</source>
        <translation>Änderungen anfordern…</translation>
    </message>
    <message>
        <source>Send it back…</source>
        <translation>Zurückschicken…</translation>
    </message>
    <message>
        <source>The order returns to its agent, with your words.</source>
        <translation>Der Auftrag geht mit Ihren Worten an seinen Agenten zurück.</translation>
    </message>
    <message>
        <source>The order is closed, and what waited for it can start.</source>
        <translation>Der Auftrag wird geschlossen, und was auf ihn wartete, kann beginnen.</translation>
    </message>
    <message>
        <source>Close it undone</source>
        <extracomment>Close the order although its work was not done. It has nothing to do with Undo.</extracomment>
        <translation>Unerledigt schließen</translation>
    </message>
    <message>
        <source>Accept</source>
        <extracomment>Agree that finished work is good. Use another word than for Approve, which lets a text through.</extracomment>
        <translation>Abnehmen</translation>
    </message>
    <message>
        <source>The order is closed, and the gatekeeper gets the result and its note.</source>
        <translation>Der Auftrag wird geschlossen, und der Gatekeeper bekommt das Ergebnis samt Notiz.</translation>
    </message>
    <message numerus="yes">
        <source>Accept %n order(s)</source>
        <translation>
            <numerusform>%n Auftrag abnehmen</numerusform>
            <numerusform>%n Aufträge abnehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Those that say done are closed, and the gatekeeper gets their results and notes.</source>
        <translation>Die als erledigt gemeldeten werden geschlossen, und der Gatekeeper bekommt ihre Ergebnisse und Notizen.</translation>
    </message>
    <message>
        <source>Accept only this order</source>
        <translation>Nur diesen Auftrag abnehmen</translation>
    </message>
    <message>
        <source>Close this order undone</source>
        <translation>Diesen Auftrag unerledigt schließen</translation>
    </message>
    <message>
        <source>Quarantine…</source>
        <translation>Quarantäne…</translation>
    </message>
    <message>
        <source>Takes the changes behind it off the board.</source>
        <translation>Nimmt die Änderungen dahinter vom Board.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Stops showing it on this machine.</source>
        <translation>Zeigt ihn auf diesem Rechner nicht mehr.</translation>
    </message>
    <message>
        <source>Accept without passing on the note</source>
        <translation>Abnehmen, ohne die Notiz weiterzugeben</translation>
    </message>
    <message>
        <source>Adopt all</source>
        <extracomment>Make imported issues orders. %1 is how many.</extracomment>
        <translation>Alle übernehmen</translation>
    </message>
    <message>
        <source>Adopt %1</source>
        <translation>%1 übernehmen</translation>
    </message>
    <message>
        <source>The gatekeeper gets them, and agents may start.</source>
        <translation>Der Gatekeeper erhält sie, und Agenten dürfen beginnen.</translation>
    </message>
    <message>
        <source>Adopt the %1 unfinished</source>
        <translation>%1 offene übernehmen</translation>
    </message>
    <message>
        <source>The finished ones stay on the board, and go on waiting here.</source>
        <translation>Die erledigten bleiben auf dem Board und warten hier weiter.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Track the work of sandboxed agents, with Git as the only channel. Nothing reaches your gatekeeper, and nothing it writes leaves, until you approve it.</source>
        <translation>Verfolgen Sie die Arbeit von Agenten in Sandboxes, mit Git als einzigem Kanal. Nichts erreicht Ihren Gatekeeper, und nichts von ihm geht hinaus, bis Sie es genehmigen.</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Or paste an invitation, or a repository&apos;s URL</source>
        <translation>Oder Einladung oder URL eines Repositorys einfügen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Agents reach it through a Git server. Make an empty repository there and paste its address, or leave that out to keep the project on this machine.</source>
        <translation>Agenten erreichen es über einen Git-Server. Legen Sie dort ein leeres Repository an und fügen Sie seine Adresse ein, oder lassen Sie sie weg, damit das Projekt auf diesem Rechner bleibt.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>The empty repository&apos;s address (optional)</source>
        <translation>Die Adresse des leeren Repositorys (optional)</translation>
    </message>
    <message>
        <source>Open a workflow repository</source>
        <translation>Workflow-Repository öffnen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>As in Git</source>
        <translation>Wie in Git</translation>
    </message>
</context>
<context>
    <name>WithdrawDialog</name>
    <message>
        <source>Withdraw this approval</source>
        <translation>Diese Genehmigung zurückziehen</translation>
    </message>
    <message>
        <source>It leaves the gatekeeper&apos;s view and the board. Whoever has read it already still knows it.</source>
        <translation>Es verlässt die Sicht des Gatekeepers und das Board. Wer es schon gelesen hat, weiß es weiterhin.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Reason (optional)</source>
        <translation>Grund (optional)</translation>
    </message>
</context>
<context>
    <name>WriteOffDialog</name>
    <message>
        <source>Write off what is missing</source>
        <translation>Fehlendes abschreiben</translation>
    </message>
    <message>
        <source>Write off</source>
        <translation>Abschreiben</translation>
    </message>
    <message>
        <source>Signed after it, and approved again in your name</source>
        <translation>Danach signiert und in Ihrem Namen erneut genehmigt</translation>
    </message>
    <message>
        <source>Nothing is missing now.</source>
        <translation>Jetzt fehlt nichts.</translation>
    </message>
    <message>
        <source>Reason (optional)</source>
        <translation>Grund (optional)</translation>
    </message>
    <message>
        <source>Do this only if the machine that has it will never sync again. The gatekeeper&apos;s view then moves on without it, and if it turns up it stays off the board until you undo this.</source>
        <translation>Tun Sie das nur, wenn der Rechner, der es hat, nie wieder synchronisiert. Die Sicht des Gatekeepers läuft dann ohne es weiter, und falls es auftaucht, bleibt es vom Board fern, bis Sie dies rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>dd::AgentListModel</name>
    <message>
        <source>on %1 orders</source>
        <translation>an %1 Aufträgen</translation>
    </message>
    <message>
        <source>%1 sandboxes have joined</source>
        <translation>%1 Sandboxes sind beigetreten</translation>
    </message>
</context>
<context>
    <name>dd::AllProjects</name>
    <message>
        <source>The gatekeeper has sent drafts, and reading them needs your passphrase.</source>
        <translation>Der Gatekeeper hat Entwürfe gesendet, und zum Lesen ist Ihre Passphrase nötig.</translation>
    </message>
    <message>
        <source>An approval of yours came second, and taking it back needs your passphrase.</source>
        <translation>Eine Ihrer Genehmigungen kam als zweite an, und zum Zurücknehmen ist Ihre Passphrase nötig.</translation>
    </message>
    <message>
        <source>It is offline, so newer things may be waiting.</source>
        <translation>Es ist offline, daher kann Neueres warten.</translation>
    </message>
    <message>
        <source>Syncing fails, so newer things may be waiting.</source>
        <translation>Das Synchronisieren schlägt fehl, daher kann Neueres warten.</translation>
    </message>
    <message>
        <source>Its approvals remote has a problem, so drafts may be waiting.</source>
        <translation>Sein Genehmigungs-Repository hat ein Problem, daher können Entwürfe warten.</translation>
    </message>
    <message>
        <source>It cannot be opened. %1</source>
        <translation>Es lässt sich nicht öffnen. %1</translation>
    </message>
    <message>
        <source>It no longer syncs here. Nothing is deleted, and opening %1 brings it back.</source>
        <translation>Es wird hier nicht mehr synchronisiert. Nichts wurde gelöscht, und das Öffnen von %1 holt es zurück.</translation>
    </message>
    <message>
        <source>It cannot sync, so what you did there has not gone out yet.</source>
        <translation>Es kann nicht synchronisieren, daher ist noch nicht hinausgegangen, was Sie dort getan haben.</translation>
    </message>
    <message>
        <source>%1 Open its folder if it has moved, or right-click it to remove it.</source>
        <translation>%1 Öffnen Sie seinen Ordner, falls er verschoben wurde, oder entfernen Sie es per Rechtsklick.</translation>
    </message>
    <message>
        <source>%1 has changes that have not gone out, and they would wait until you open it again. To remove it all the same, choose this once more.</source>
        <translation>%1 hat Änderungen, die noch nicht hinausgegangen sind und bis zum nächsten Öffnen warten würden. Um es trotzdem zu entfernen, wählen Sie dies noch einmal.</translation>
    </message>
</context>
<context>
    <name>dd::AwayForm</name>
    <message>
        <source>Quiet hours must end at another hour than they begin.</source>
        <translation>Die Ruhezeit muss zu einer anderen Stunde enden, als sie beginnt.</translation>
    </message>
    <message>
        <source>This is a test. Deaddrop will write here when something needs you.</source>
        <translation>Dies ist ein Test. Deaddrop schreibt hierher, wenn etwas Sie braucht.</translation>
    </message>
</context>
<context>
    <name>dd::AwayNotifier</name>
    <message>
        <source>%1 needs you: %2.</source>
        <translation>%1 braucht Sie: %2.</translation>
    </message>
</context>
<context>
    <name>dd::Catalogue</name>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
</context>
<context>
    <name>dd::CodeLine</name>
    <message>
        <source>‹%1 more characters; “deaddrop diff” prints them›</source>
        <translation>‹%1 weitere Zeichen; „deaddrop diff“ gibt sie aus›</translation>
    </message>
    <message>
        <source>‹no newline›</source>
        <translation>‹kein Zeilenende›</translation>
    </message>
</context>
<context>
    <name>dd::CodeReview</name>
    <message>
        <source>Your comment is on the issue.</source>
        <translation>Ihr Kommentar steht am Ticket.</translation>
    </message>
</context>
<context>
    <name>dd::Commands</name>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>Ticket</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>Jetzt abgleichen</translation>
    </message>
    <message>
        <source>Import issues…</source>
        <translation>Tickets importieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>New board…</source>
        <translation>Neues Board…</translation>
    </message>
    <message>
        <source>New lane…</source>
        <translation>Neue Spalte…</translation>
    </message>
    <message>
        <source>New goal…</source>
        <translation>Neues Ziel…</translation>
    </message>
    <message>
        <source>Link a repository…</source>
        <translation>Repository verknüpfen…</translation>
    </message>
    <message>
        <source>Add a gatekeeper…</source>
        <translation>Gatekeeper hinzufügen…</translation>
    </message>
    <message>
        <source>Invite someone…</source>
        <translation>Jemanden einladen…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Open another project…</source>
        <translation>Anderes Projekt öffnen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>New issue…</source>
        <translation>Neues Ticket…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Rename the open issue</source>
        <translation>Offenes Ticket umbenennen</translation>
    </message>
    <message>
        <source>Edit its description</source>
        <translation>Beschreibung bearbeiten</translation>
    </message>
    <message>
        <source>Comment on it</source>
        <translation>Kommentieren</translation>
    </message>
    <message>
        <source>Move it to a lane…</source>
        <translation>In eine Spalte verschieben…</translation>
    </message>
    <message>
        <source>Assign it…</source>
        <translation>Zuweisen…</translation>
    </message>
    <message>
        <source>Tag it…</source>
        <translation>Tag vergeben…</translation>
    </message>
    <message>
        <source>Put it in a goal…</source>
        <translation>Einem Ziel zuordnen…</translation>
    </message>
    <message>
        <source>Link it…</source>
        <translation>Verknüpfen…</translation>
    </message>
    <message>
        <source>Add a sub-issue…</source>
        <translation>Unterticket hinzufügen…</translation>
    </message>
    <message>
        <source>Review its code</source>
        <translation>Code prüfen</translation>
    </message>
    <message>
        <source>Close or reopen it</source>
        <translation>Schließen oder wieder öffnen</translation>
    </message>
    <message>
        <source>Search everything…</source>
        <translation>Alles durchsuchen…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation>Diese Ansicht speichern…</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>Zurück zur Gegenwart</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>Zwischen Hell und Dunkel wechseln</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Check this machine…</source>
        <translation>Diesen Rechner prüfen…</translation>
    </message>
    <message>
        <source>Unpublished writes…</source>
        <translation>Unveröffentlichte Änderungen…</translation>
    </message>
    <message>
        <source>Moved or copied repository…</source>
        <translation>Umgezogenes oder kopiertes Repository…</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Purge junk…</source>
        <translation>Datenmüll tilgen…</translation>
    </message>
    <message>
        <source>Write off what is missing…</source>
        <translation>Fehlendes abschreiben…</translation>
    </message>
    <message>
        <source>Register a secret…</source>
        <translation>Geheimnis registrieren…</translation>
    </message>
    <message>
        <source>Set a passphrase…</source>
        <translation>Passphrase festlegen…</translation>
    </message>
    <message>
        <source>Set its priority…</source>
        <translation>Priorität setzen…</translation>
    </message>
    <message>
        <source>Set its due date…</source>
        <translation>Fälligkeitsdatum setzen…</translation>
    </message>
    <message>
        <source>Estimate it…</source>
        <translation>Schätzen…</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>Save a sandbox kit…</source>
        <translation>Sandbox-Kit speichern…</translation>
    </message>
    <message>
        <source>Put it on a server…</source>
        <translation>Auf einen Server legen…</translation>
    </message>
    <message>
        <source>Start the gatekeeper on this machine…</source>
        <translation>Den Gatekeeper auf diesem Rechner starten…</translation>
    </message>
    <message>
        <source>Start an agent on this machine…</source>
        <translation>Einen Agenten auf diesem Rechner starten…</translation>
    </message>
    <message>
        <source>Ask the gatekeeper for a plan…</source>
        <translation>Den Gatekeeper um einen Plan bitten…</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>Alle Agenten pausieren</translation>
    </message>
    <message>
        <source>Stop all agents</source>
        <translation>Alle Agenten stoppen</translation>
    </message>
    <message>
        <source>Resume all agents</source>
        <translation>Alle Agenten fortsetzen</translation>
    </message>
    <message>
        <source>Status report…</source>
        <translation>Statusbericht…</translation>
    </message>
    <message>
        <source>Rename the project…</source>
        <translation>Projekt umbenennen…</translation>
    </message>
    <message>
        <source>Rename the board…</source>
        <translation>Board umbenennen…</translation>
    </message>
    <message>
        <source>Take back what one author did</source>
        <translation>Zurücknehmen, was ein Verfasser tat</translation>
    </message>
    <message>
        <source>The founder&apos;s successor</source>
        <translation>Nachfolger des Gründers</translation>
    </message>
    <message>
        <source>Approve from another machine…</source>
        <translation>Von einem anderen Rechner genehmigen…</translation>
    </message>
    <message>
        <source>Notifications when you are away…</source>
        <translation>Benachrichtigungen bei Abwesenheit…</translation>
    </message>
</context>
<context>
    <name>dd::Format</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>vor %1 Min.</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>vor %1 Std.</translation>
    </message>
    <message>
        <source>%1 d ago</source>
        <translation>vor %1 T.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 Std.</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 T.</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>d. MMM, HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Urgent</source>
        <translation>Dringend</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Says done</source>
        <translation>Meldet fertig</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Steckt fest</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>No longer blocks</source>
        <translation>Blockiert nicht mehr</translation>
    </message>
    <message>
        <source>Parent of</source>
        <translation>Übergeordnet zu</translation>
    </message>
    <message>
        <source>No longer the parent of</source>
        <translation>Nicht mehr übergeordnet zu</translation>
    </message>
    <message>
        <source>Relates to</source>
        <translation>Bezieht sich auf</translation>
    </message>
    <message>
        <source>No longer relates to</source>
        <translation>Gehört nicht mehr zu</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Dupliziert</translation>
    </message>
    <message>
        <source>No longer duplicates</source>
        <translation>Kein Duplikat mehr von</translation>
    </message>
    <message>
        <source>Found in</source>
        <translation>Gefunden in</translation>
    </message>
    <message>
        <source>Not found in</source>
        <translation>Nicht gefunden in</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>No longer replaces</source>
        <translation>Ersetzt nicht mehr</translation>
    </message>
</context>
<context>
    <name>dd::GraphActions</name>
    <message>
        <source>The past cannot be changed.</source>
        <translation>Die Vergangenheit lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>Links join issues and notes.</source>
        <translation>Verknüpfungen verbinden Tickets und Notizen.</translation>
    </message>
</context>
<context>
    <name>dd::GraphModel</name>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>dd::Importer</name>
    <message numerus="yes">
        <source>Imported %n issue(s).</source>
        <translation>
            <numerusform>%n Ticket importiert.</numerusform>
            <numerusform>%n Tickets importiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n new issue(s) (%2).</source>
        <extracomment>%1 is where the file is from, such as Jira, and %2 is like &quot;3 open, 2 finished&quot;.</extracomment>
        <translation>
            <numerusform>%1: %n neues Ticket (%2).</numerusform>
            <numerusform>%1: %n neue Tickets (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Comments: %1. Links: %2.</source>
        <translation>Kommentare: %1. Verknüpfungen: %2.</translation>
    </message>
    <message>
        <source>%1: no new issues.</source>
        <translation>%1: keine neuen Tickets.</translation>
    </message>
    <message>
        <source>Left out, or here already: %1.</source>
        <translation>Ausgelassen oder schon vorhanden: %1.</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>What a column of an imported file holds.</extracomment>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Kriterien</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Closed, or when</source>
        <translation>Geschlossen, oder wann</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>One tag</source>
        <translation>Ein Tag</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Assignees</source>
        <translation>Zuständige</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Due date</source>
        <translation>Fälligkeit</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Übergeordnet</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Blocked by</source>
        <translation>Blockiert durch</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>Verwandt</translation>
    </message>
    <message>
        <source>Duplicate of</source>
        <translation>Duplikat von</translation>
    </message>
    <message>
        <source>In the description</source>
        <translation>In der Beschreibung</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>Nicht behalten</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verknüpfungen</translation>
    </message>
    <message numerus="yes">
        <source>The scanner marks text in %n issue(s). You see it before you adopt them.</source>
        <translation>
            <numerusform>Der Scanner markiert Text in %n Ticket. Sie sehen ihn vor dem Übernehmen.</numerusform>
            <numerusform>Der Scanner markiert Text in %n Tickets. Sie sehen ihn vor dem Übernehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message numerus="yes">
        <source>Updated %n issue(s).</source>
        <translation>
            <numerusform>%n Ticket aktualisiert.</numerusform>
            <numerusform>%n Tickets aktualisiert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dd::InboxActions</name>
    <message>
        <source>Your answer to %1</source>
        <translation>Ihre Antwort an %1</translation>
    </message>
    <message>
        <source>It wakes the agent. The gatekeeper can read it too.</source>
        <translation>Sie weckt den Agenten. Auch der Gatekeeper kann sie lesen.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>What should change</source>
        <translation>Was sich ändern soll</translation>
    </message>
    <message>
        <source>The order returns to its agent, with this and your comments on lines.</source>
        <translation>Der Auftrag geht hiermit und mit Ihren Zeilenkommentaren an seinen Agenten zurück.</translation>
    </message>
    <message>
        <source>The order returns to its agent. To comment on code, click a line of the diff.</source>
        <translation>Der Auftrag geht an seinen Agenten zurück. Um Code zu kommentieren, klicken Sie auf eine Zeile des Diffs.</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>Zurückschicken</translation>
    </message>
    <message>
        <source>Your question to %1</source>
        <translation>Ihre Frage an %1</translation>
    </message>
    <message>
        <source>It is a comment on the issue, which the gatekeeper can read too. The relay keeps waiting.</source>
        <translation>Sie ist ein Kommentar am Ticket, den auch der Gatekeeper lesen kann. Die Übergabe wartet weiter.</translation>
    </message>
    <message>
        <source>Send the question</source>
        <translation>Frage senden</translation>
    </message>
    <message>
        <source>Why you are overriding the auditors</source>
        <translation>Warum Sie die Prüfer überstimmen</translation>
    </message>
    <message>
        <source>Your reason is signed, and kept in the history of decisions.</source>
        <translation>Ihr Grund wird signiert und im Verlauf der Entscheidungen aufbewahrt.</translation>
    </message>
    <message>
        <source>Override</source>
        <extracomment>A button: approve although the auditors have not passed it.</extracomment>
        <translation>Übergehen</translation>
    </message>
    <message>
        <source>Your question is on the issue.</source>
        <translation>Ihre Frage steht am Ticket.</translation>
    </message>
    <message>
        <source>See my comments on the code.</source>
        <translation>Siehe meine Kommentare am Code.</translation>
    </message>
    <message>
        <source>It is back in the inbox.</source>
        <translation>Es ist wieder im Eingang.</translation>
    </message>
    <message>
        <source>Snoozed until %1, or until it changes.</source>
        <translation>Zurückgestellt bis %1, oder bis es sich ändert.</translation>
    </message>
    <message numerus="yes">
        <source>%n relay(s)</source>
        <translation>
            <numerusform>%n Übergabe</numerusform>
            <numerusform>%n Übergaben</numerusform>
        </translation>
    </message>
    <message>
        <source>This is flagged, so no key lets it through. Use its button.</source>
        <translation>Dies ist markiert, daher lässt es keine Taste durch. Verwenden Sie die Schaltfläche.</translation>
    </message>
    <message>
        <source>This also takes the order from %1, and the next free agent starts on it. To leave it there, cancel and reword this instead.</source>
        <translation>Damit wird %1 auch der Auftrag entzogen, und der nächste freie Agent beginnt damit. Soll er dort bleiben, brechen Sie ab und formulieren Sie dies um.</translation>
    </message>
    <message>
        <source>There is nothing to approve here. Choose one of the buttons.</source>
        <translation>Hier gibt es nichts zu genehmigen. Wählen Sie eine der Schaltflächen.</translation>
    </message>
    <message>
        <source>Nothing is decided yet. Read this first, and then try again.</source>
        <translation>Noch ist nichts entschieden. Lesen Sie erst dies, und versuchen Sie es dann erneut.</translation>
    </message>
</context>
<context>
    <name>dd::InboxList</name>
    <message>
        <source>One decision is signed in one project. Decide or clear the selection in %1 first.</source>
        <translation>Eine Entscheidung wird in einem Projekt signiert. Entscheiden oder leeren Sie zuerst die Auswahl in %1.</translation>
    </message>
    <message>
        <source>One decision is signed in one project, so only those of %1 are selected.</source>
        <translation>Eine Entscheidung wird in einem Projekt signiert, daher sind nur die von %1 ausgewählt.</translation>
    </message>
</context>
<context>
    <name>dd::InstalledPrograms</name>
    <message>
        <source>Install %1 from your system&apos;s packages.</source>
        <translation>Installieren Sie %1 aus den Paketen Ihres Systems.</translation>
    </message>
    <message>
        <source>Run “npm install --global %1”.</source>
        <translation>Führen Sie „npm install --global %1“ aus.</translation>
    </message>
</context>
<context>
    <name>dd::IssueMenu</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Review its code</source>
        <translation>Code prüfen</translation>
    </message>
    <message>
        <source>Copy its ref and title</source>
        <translation>Kürzel und Titel kopieren</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Verschieben nach</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Assign to</source>
        <translation>Zuweisen an</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message numerus="yes">
        <source>Close %n issue(s)</source>
        <translation>
            <numerusform>%n Ticket schließen</numerusform>
            <numerusform>%n Tickets schließen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a sub-issue…</source>
        <translation>Unterticket hinzufügen…</translation>
    </message>
    <message>
        <source>Take it out of its parent</source>
        <translation>Vom übergeordneten Ticket lösen</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>Close the issue</source>
        <translation>Ticket schließen</translation>
    </message>
</context>
<context>
    <name>dd::MirrorPool</name>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
</context>
<context>
    <name>dd::Navigation</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Repositories</source>
        <translation>Repositorys</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>Who sees what</source>
        <translation>Wer sieht was</translation>
    </message>
</context>
<context>
    <name>dd::Options</name>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
</context>
<context>
    <name>dd::OrderEditor</name>
    <message>
        <source>From %1, on %2:</source>
        <translation>Von %1, zu %2:</translation>
    </message>
</context>
<context>
    <name>dd::PersonalKey</name>
    <message>
        <source>The backup is saved.</source>
        <translation>Die Sicherung ist gespeichert.</translation>
    </message>
</context>
<context>
    <name>dd::PlanRequestForm</name>
    <message>
        <source>This project has no gatekeeper yet.</source>
        <translation>Dieses Projekt hat noch keinen Gatekeeper.</translation>
    </message>
    <message>
        <source>Start one first.</source>
        <translation>Starten Sie zuerst einen.</translation>
    </message>
    <message>
        <source>Asked. The gatekeeper&apos;s plan will come to your inbox.</source>
        <translation>Angefragt. Der Plan des Gatekeepers kommt in Ihren Posteingang.</translation>
    </message>
</context>
<context>
    <name>dd::Project</name>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Your last step was a decision, so nothing was undone. The inbox&apos;s history has it.</source>
        <translation>Ihr letzter Schritt war eine Entscheidung; nichts wurde rückgängig gemacht. Sie steht im Verlauf des Eingangs.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
</context>
<context>
    <name>dd::ProjectNotices</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>This repository points to %1.</source>
        <translation>Dieses Repository zeigt auf %1.</translation>
    </message>
    <message>
        <source>This project is tied to %1, but this repository points to %2.</source>
        <translation>Dieses Projekt ist an %1 gebunden, aber dieses Repository zeigt auf %2.</translation>
    </message>
    <message>
        <source>The server refused this machine&apos;s last push, so nothing is being published.</source>
        <translation>Der Server hat den letzten Push dieses Rechners abgelehnt, daher wird nichts veröffentlicht.</translation>
    </message>
    <message>
        <source>The gatekeeper has sent drafts, and reading them needs your passphrase.</source>
        <translation>Der Gatekeeper hat Entwürfe gesendet, und zum Lesen ist Ihre Passphrase nötig.</translation>
    </message>
    <message>
        <source>Unlock…</source>
        <translation>Entsperren…</translation>
    </message>
</context>
<context>
    <name>dd::ReadingPane</name>
    <message>
        <source>Read on</source>
        <extracomment>A button that scrolls to the part of a page that has not been shown yet.</extracomment>
        <translation>Weiterlesen</translation>
    </message>
    <message>
        <source>Back to the overview</source>
        <translation>Zurück zur Übersicht</translation>
    </message>
    <message>
        <source>Next order</source>
        <translation>Nächster Auftrag</translation>
    </message>
    <message>
        <source>It has changed. Show me</source>
        <translation>Es hat sich geändert. Zeigen</translation>
    </message>
</context>
<context>
    <name>dd::Rewording</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
</context>
<context>
    <name>dd::Roles</name>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Auditor</source>
        <translation>Prüfer</translation>
    </message>
    <message>
        <source>Gatekeeper</source>
        <translation>Gatekeeper</translation>
    </message>
    <message>
        <source>Approver</source>
        <translation>Genehmiger</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Eigentümer</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Reads everything and writes to the board. Nothing it writes reaches the gatekeeper without approval.</source>
        <translation>Liest alles und schreibt aufs Board. Nichts davon erreicht den Gatekeeper ohne Genehmigung.</translation>
    </message>
    <message>
        <source>Reads everything, and signs verdicts on relays for you to weigh.</source>
        <translation>Liest alles und signiert Urteile über Übergaben, die Sie abwägen.</translation>
    </message>
    <message>
        <source>For people only. Decides relays, and all that this key writes reaches the gatekeeper at once.</source>
        <translation>Nur für Personen. Entscheidet Übergaben; alles, was dieser Schlüssel schreibt, erreicht sofort den Gatekeeper.</translation>
    </message>
    <message>
        <source>Not a member</source>
        <translation>Kein Mitglied</translation>
    </message>
    <message>
        <source>Reads only what a person has approved. What it writes waits on its machine until a person approves it.</source>
        <translation>Liest nur, was ein Mensch genehmigt hat. Was er schreibt, wartet auf seinem Rechner, bis ein Mensch es genehmigt.</translation>
    </message>
    <message>
        <source>For people only. As an approver, and also lets members in and sets the policy.</source>
        <translation>Nur für Menschen. Wie ein Genehmiger; lässt außerdem Mitglieder ein und legt die Regeln fest.</translation>
    </message>
</context>
<context>
    <name>dd::RunnerForm</name>
    <message>
        <source>%1 (not installed)</source>
        <translation>%1 (nicht installiert)</translation>
    </message>
    <message>
        <source>Leave empty to use the one saved for %1</source>
        <translation>Leer lassen, um den für %1 gespeicherten zu verwenden</translation>
    </message>
    <message>
        <source>Leave empty to use the client&apos;s own login</source>
        <translation>Leer lassen, um die eigene Anmeldung des Clients zu verwenden</translation>
    </message>
    <message>
        <source>An API key of the model&apos;s provider</source>
        <translation>Ein API-Schlüssel des Modellanbieters</translation>
    </message>
    <message>
        <source>It runs on this machine with Deaddrop&apos;s tools and no others. It is started whenever you have approved something for it, and what it writes waits for you.</source>
        <translation>Er läuft auf diesem Rechner mit den Werkzeugen von Deaddrop und keinen anderen. Er wird gestartet, sobald Sie etwas für ihn genehmigt haben, und was er schreibt, wartet auf Sie.</translation>
    </message>
    <message>
        <source>It runs in sandbox-runtime, with your home folder and Deaddrop&apos;s keys hidden.</source>
        <translation>Er läuft in sandbox-runtime; Ihr persönlicher Ordner und die Schlüssel von Deaddrop sind verborgen.</translation>
    </message>
    <message>
        <source>This project is in a folder, which a sandbox cannot reach.</source>
        <translation>Dieses Projekt liegt in einem Ordner, den eine Sandbox nicht erreichen kann.</translation>
    </message>
    <message>
        <source>For this project and its code</source>
        <translation>Für dieses Projekt und seinen Code</translation>
    </message>
    <message>
        <source>The key and the token are saved on this machine, unencrypted.</source>
        <translation>Schlüssel und Token werden unverschlüsselt auf diesem Rechner gespeichert.</translation>
    </message>
    <message>
        <source>%1 is set up on this machine already.</source>
        <translation>%1 ist auf diesem Rechner bereits eingerichtet.</translation>
    </message>
    <message>
        <source>Choose another name, or open its settings.</source>
        <translation>Wählen Sie einen anderen Namen oder öffnen Sie seine Einstellungen.</translation>
    </message>
    <message>
        <source>These programs are not installed: %1.</source>
        <translation>Diese Programme sind nicht installiert: %1.</translation>
    </message>
</context>
<context>
    <name>dd::SandboxForm</name>
    <message>
        <source>Another, set up by hand</source>
        <translation>Ein anderer, von Hand eingerichtet</translation>
    </message>
    <message>
        <source>Saved in %1. Its file “ticket” is a secret.</source>
        <translation>Gespeichert in %1. Die Datei „ticket“ darin ist geheim.</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>Gespeichert in %1.</translation>
    </message>
</context>
<context>
    <name>dd::ServerForm</name>
    <message>
        <source>The project is now on %1.</source>
        <translation>Das Projekt liegt jetzt auf %1.</translation>
    </message>
</context>
<context>
    <name>dd::ShownIssue</name>
    <message>
        <source>This issue did not exist then.</source>
        <translation>Dieses Ticket gab es damals noch nicht.</translation>
    </message>
    <message>
        <source>The gatekeeper cannot see this issue, nor what you write on it, until it is approved.</source>
        <translation>Der Gatekeeper sieht weder dieses Ticket noch, was Sie dazu schreiben, bis es genehmigt ist.</translation>
    </message>
    <message>
        <source>title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>assignees</source>
        <translation>Zuständige</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>The gatekeeper sees this differently: %1.</source>
        <translation>Der Gatekeeper sieht dies anders: %1.</translation>
    </message>
    <message>
        <source>This shows a change that is only proposed. Agents get the order as it was given.</source>
        <translation>Dies zeigt eine nur vorgeschlagene Änderung. Agenten erhalten den Auftrag, wie er erteilt wurde.</translation>
    </message>
</context>
<context>
    <name>dd::TraceModel</name>
    <message>
        <source>Taken off the board by %1, %2.</source>
        <translation>Von %1 vom Board genommen, %2.</translation>
    </message>
    <message>
        <source>Sent out to every reader of the repository by %1, %2.</source>
        <translation>Von %1 an alle Leser des Repositorys geschickt, %2.</translation>
    </message>
    <message>
        <source>Passed to the gatekeeper by %1, %2.</source>
        <translation>Von %1 an den Gatekeeper gegeben, %2.</translation>
    </message>
    <message>
        <source>It has not left this machine in this form.</source>
        <translation>In dieser Form hat es diesen Rechner nicht verlassen.</translation>
    </message>
    <message>
        <source>Never passed to the gatekeeper.</source>
        <translation>Nie an den Gatekeeper gegeben.</translation>
    </message>
</context>
<context>
    <name>dd::Tray</name>
    <message>
        <source>Open the inbox</source>
        <translation>Eingang öffnen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Deaddrop</source>
        <translation>Deaddrop</translation>
    </message>
    <message>
        <source>1 thing needs you.</source>
        <translation>1 Sache wartet auf Sie.</translation>
    </message>
    <message>
        <source>%1 things need you.</source>
        <translation>%1 Sachen warten auf Sie.</translation>
    </message>
    <message>
        <source>Deaddrop keeps syncing here. Quit it from this icon&apos;s menu.</source>
        <translation>Deaddrop gleicht hier weiter ab. Beenden Sie es im Menü dieses Symbols.</translation>
    </message>
    <message>
        <source>Pause all agents</source>
        <translation>Alle Agenten pausieren</translation>
    </message>
    <message>
        <source>Stop all agents</source>
        <translation>Alle Agenten stoppen</translation>
    </message>
    <message>
        <source>Resume all agents</source>
        <translation>Alle Agenten fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Undo what it did since…</source>
        <translation>Änderungen rückgängig machen seit…</translation>
    </message>
    <message>
        <source>In %1:</source>
        <translation>In %1:</translation>
    </message>
    <message>
        <source>There is a new alarm.</source>
        <translation>Es gibt einen neuen Alarm.</translation>
    </message>
</context>
</TS>
