#include "interchange/vocabulary.h"

#include <QHash>
#include <QRegularExpression>

namespace dd {

namespace {

/// Looks names up by their letters. Each row has its names with `|` between them.
template <class Meaning>
class Names
{
public:
    Names(std::initializer_list<std::pair<Meaning, QString>> rows)
    {
        for (const auto &[meaning, names] : rows) {
            for (const QString &name : names.split(u'|'))
                m_meanings.insert(lettersOf(name), meaning);
        }
    }

    std::optional<Meaning> operator[](const QString &name) const
    {
        const auto found = m_meanings.constFind(lettersOf(name));
        return found == m_meanings.cend() ? std::nullopt : std::optional(*found);
    }

private:
    QHash<QString, Meaning> m_meanings;
};

constexpr const char *PlainlyOpen =
    // One of Jira's Russian statuses has a Latin letter.
    "open|opened|to do|new|unresolved|Zu erledigen|Offen|À faire|Ouvert|Por hacer|Tareas por hacer|Abierta|"
    "Tarefas pendentes|Itens pendentes|A fazer|Aberto|Da completare|Da fare|Aperto|Te doen|Do zrobienia|"
    "Сделать|Сделaть|К выполнению|Открыт|オープン|待办|해야 할 일|"
    // What Jira calls having no resolution.
    "Nicht erledigt|Nicht gelöst|Non résolu|Sin resolver|Não resolvido|Non "
    "risolto|Onopgelost|Nierozwiązane|Не решен|"
    "Нет решения|未解決|未解决|미해결";
constexpr const char *PlainlyFinished =
    "closed|done|resolved|completed|complete|fixed|finished|Fertig|Erledigt|Geschlossen|Terminé|Terminé(e)|"
    "Résolu|Fermé|Fermée|Finalizada|Finalizado|Listo|Hecho|Resuelta|Cerrada|Cerrado|Concluído|Itens "
    "concluídos|"
    "Resolvido|Fechado|Completata|Completato|Fatto|Chiusa|Chiuso|Gereed|Gesloten|Gotowe|Zamknięte|Готово|"
    "Выполнено|Закрыт|Закрыто|Решено|完了|解決済|解決済み|クローズ|完成|已完成|已关闭|已解决|완료";

} // namespace

std::optional<Standing> standingNamed(const QString &status)
{
    static const Names<Standing> names{
        {Standing::Open,
         PlainlyOpen +
             QStringLiteral("|reopened|not started|unstarted|selected for development|sprint backlog")},
        {Standing::Underway,
         "in progress|started|doing|hooked|in review|In Arbeit|In Bearbeitung|En cours|En curso|"
         "En progreso|Em andamento|In corso|Actief|W toku|В работе|進行中|进行中|处理中|진행 중"},
        {Standing::Postponed,
         "backlog|deferred|postponed|on hold|hold|paused|parked|later|someday|icebox|frozen|"
         "snoozed|blocked|waiting|triage|draft|pinned|Zurückgestellt|Blockiert|En attente|"
         "Reporté|Bloqué|En espera|Bloqueado|Bloqueada|Em espera|Отложено|保留|보류|백로그"},
        {Standing::Finished,
         PlainlyFinished +
             QStringLiteral(
                 "|canceled|cancelled|duplicate|merged|won't do|won't fix|"
                 "released|shipped|deployed|published|verified|rejected|declined|abandoned|obsolete|"
                 "invalid|cannot reproduce|removed|archived|not planned|Abgebrochen|"
                 "Abgelehnt|Annulé|Cancelada|Cancelado|Отменено")}};
    if (const auto standing = names[status])
        return standing;
    static const QRegularExpression separator(R"(\s[-–]\s|[:()/,])");
    static const QRegularExpression wait(R"(^\s*(waiting|awaiting|blocked|on hold)\b|\b(backlog|triage)\b)",
                                         QRegularExpression::CaseInsensitiveOption);
    // "Closed - Duplicate" is finished, but "Fixed, needs testing" is not.
    const QStringList parts = status.left(80).split(separator, Qt::SkipEmptyParts);
    if (!parts.isEmpty() &&
        std::ranges::all_of(parts, [](const QString &part) { return names[part] == Standing::Finished; }))
        return Standing::Finished;
    if (std::ranges::any_of(parts, [](const QString &part) {
            return names[part] == Standing::Postponed || part.contains(wait);
        }))
        return Standing::Postponed;
    return std::nullopt;
}

bool isPlainStatus(const QString &status)
{
    static const Names<bool> names{{true, PlainlyOpen}, {true, PlainlyFinished}};
    return status.isEmpty() || names[status].has_value();
}

std::optional<bool> yesOrNo(const QString &cell)
{
    static const Names<bool> names{{true, "true|yes|y|x|checked|wahr|ja|vrai|oui|verdadero|sí|sim"},
                                   {false, "false|no|n|none|null|unchecked|falsch|nein|faux|non|falso|não"}};
    if (cell == "1" || cell == "0" || cell == "-" || cell == "✓" || cell == "✔" || cell == "✅")
        return cell != "0" && cell != "-";
    return names[cell];
}

QString priorityNamed(const QString &name, Dialect dialect)
{
    static const Names<QString> names{
        {"urgent",
         "urgent|highest|blocker|critical|immediate|Höchste|Kritisch|La plus élevée|Bloquant|Critique|"
         "Más alta|Muy alta|Mais alta|Crítica|Urgente|Najwyższy|Наивысший|Критический|最高"},
        {"high", "high|major|Hoch|Élevée|Haute|Majeur|Alta|Hoog|Wysoki|Высокий|高|높음"},
        {"normal", "normal|medium|Mittel|Moyenne|Media|Gemiddeld|Średni|Средний|中|보통"},
        {"low",
         "low|lowest|minor|trivial|Niedrig|Niedrigste|Gering|Unwesentlich|Faible|Basse|Mineur|Baja|Más baja|"
         "Baixa|Mais baixa|Bassa|Laag|Niski|Najniższy|Низкий|低|最低|낮음"}};
    if (const auto named = names[name])
        return *named;
    // Such as 1, P1 or P1 - High. Beads counts from 0 for the most pressing, and Linear from 1.
    const QString rest = name.mid(name.startsWith(u'p', Qt::CaseInsensitive) ? 1 : 0);
    if (rest.isEmpty() || !rest[0].isDigit() || (rest.size() > 1 && rest[1].isDigit()))
        return {};
    const int level = rest[0].digitValue() - (dialect == Dialect::Linear ? 1 : 0);
    return names[rest].value_or(QStringList{"urgent", "high", "normal", "low", "low", "low"}.value(level));
}

LinkMeaning meaningOfLink(const QString &kind, Dialect dialect)
{
    constexpr auto Near = LinkMeaning::Near;
    static const Names<LinkMeaning> beads{
        {{"blocks", false}, "blocks|blocked-by|depends-on"},
        {{"blocks", false, Near}, "waits-for|conditional-blocks"},
        {{"parent-of", false}, "parent-child"},
        // Beads puts it on the old issue.
        {{"supersedes", false}, "supersedes|superseded-by"},
        {{"duplicates"}, "duplicates"},
        {{"discovered-from"}, "discovered-from"},
        {{"relates"}, "related|relates-to|relates"},
        {{"relates", true, Near},
         "replies-to|tracks|until|caused-by|validates|delegated-from|authored-by|"
         "assigned-to|approved-by|attests"}};
    static const Names<LinkMeaning> jira{
        {{"blocks"},
         "blocks|blocker|blocking|Gantt End to Start|Gantt: finish-start|Blockiert|Bloque|Bloquea|Bloqueia"},
        {{"duplicates"}, "duplicate|duplicates|is duplicate of|Duplikat|Doublon|Duplicado"},
        {{"relates"}, "relates|related|related to|reference"},
        // Redmine names each end of a link.
        {{"blocks", false}, "blocked by"},
        {{"blocks", true, Near}, "precedes"},
        {{"blocks", false, Near}, "follows"},
        {{"duplicates", false}, "has duplicate"},
        {{"relates", true, Near}, "cloners|Problem/Incident|Issue split|Work item split|Defect|Test"}};
    return (dialect >= Dialect::Beads ? beads : jira)[kind].value_or(
        LinkMeaning{.fit = LinkMeaning::Unknown});
}

} // namespace dd
