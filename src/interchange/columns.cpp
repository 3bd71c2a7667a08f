#include "interchange/columns.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <array>
#include <span>

namespace dd {

namespace {

struct Spellings {
    Use use;
    /// With `|` between them, and the surest first. English comes before Jira's translations.
    const char *headings;
};

constexpr const char *JirasKeys =
    "issue key|work item key|Vorgangsschlüssel|Clé de ticket|Clé de demande|Clave de incidencia|Chave da "
    "item|"
    "Chave do item|Chave do problema|Chiave di ticket|Chiave ticket|Issuecode|Klucz zgłoszenia|Ключ проблемы|"
    "Ключ задачи|Ключ запроса|課題キー|问题关键字|事务密钥|이슈 키";

constexpr std::array Headings{
    Spellings{Use::Title,
              "title|summary|subject|issue title|task name|card name|task|issue|Zusammenfassung|"
              "Résumé|Resumen|Resumo|Riepilogo|Samenvatting|Podsumowanie|Тема|Резюме|要約|概要|摘要|"
              "요약|Titel|Titre|Título|Titolo|Tytuł|name"},
    Spellings{Use::Key, JirasKeys},
    Spellings{Use::Key,
              "key|identifier|id|issue id|number|no|issue number|iid|task id|card id|work item id|task "
              "number|ticket number|ticket id|Schlüssel|Clé|Clave|Chave|Ключ|Vorgangs-ID|ID de ticket|ID de "
              "la incidencia|ID da item|ID do item|ID ticket|Id. zgłoszenia|Идентификатор "
              "проблемы|Идентификатор задачи|課題 ID|问题ID|이슈 ID"},
    Spellings{Use::Uid, "uuid|node id"},
    Spellings{Use::Description,
              "description|body|details|notes|card description|task content|Beschreibung|"
              "Descripción|Descrição|Descrizione|Beschrijving|Omschrijving|Opis|Описание|説明|描述|설명"},
    Spellings{Use::Criteria, "acceptance criteria|criteria|Akzeptanzkriterien|Critères d'acceptation|"
                             "Criterios de aceptación|Critérios de aceitação|Critérios de aceite"},
    Spellings{Use::Status,
              "status|state|lane|section/column|list name|État|Estado|Stato|Статус|ステータス|状态|상태"},
    Spellings{Use::Category, "status category|Statuskategorie|Catégorie d'état|Categoría de estado|"
                             "Categoria do status|Categoria di stato|Statuscategorie|Kategoria statusu|"
                             "Категория статуса|ステータス カテゴリ|状态类别|상태 범주"},
    Spellings{Use::Closed,
              "closed|done|is completed|resolved|completed|closed at|completed at|closed date|"
              "resolved at|resolved date|date closed|canceled|cancelled|Erledigt|Gelöst|Résolu|"
              "Resuelta|Resuelto|Resolvido|Risolti|Risolto|Opgelost|Rozwiązane|Дата решения|Решено|"
              "解決日|已解决|해결됨"},
    Spellings{Use::Resolution, "resolution|state reason|Lösung|Resolución|Resolução|Risoluzione|Oplossing|"
                               "Rozwiązanie|Решение|Резолюция|解決状況|解决结果|해결"},
    Spellings{Use::Archived, "archived|is archived|archived at"},
    Spellings{Use::Deferred, "defer until|snoozed until"},
    Spellings{Use::Priority, "priority|Priorität|Priorité|Prioridad|Prioridade|Priorità|Prioriteit|Priorytet|"
                             "Приоритет|優先度|优先级|우선 순위"},
    Spellings{Use::Type,
              "issue type|type|work type|work item type|Vorgangstyp|Type de ticket|Type de demande|"
              "Tipo de Incidencia|Tipo de item|Tipo do ticket|Tipo ticket|Typ zgłoszenia|Тип задачи|"
              "Тип запроса|課題タイプ|问题类型|이슈 유형|milestone"},
    Spellings{Use::Tags,
              "labels|label|tags|tag|Stichwörter|Étiquettes|Etiquetas|Categorias|Etichette|Etykiety|"
              "Метки|ラベル|标签|레이블"},
    Spellings{Use::Assignees,
              "assignee|assignees|assigned to|assign|owner|owners|members|Zugewiesene Person|Bearbeiter|"
              "Personne assignée|Responsable|Persona asignada|Responsável|Assegnatario|"
              "Uitvoerder|Toegewezen persoon|Osoba przypisana|Исполнитель|担当者|经办人|담당자"},
    Spellings{Use::Author,
              "reporter|creator|author|created by|requester|Autor|Rapporteur|Informador|Relator|"
              "Richiedente|Melder|Osoba zgłaszająca|Автор|報告者|报告人|보고자|Ersteller|Créateur|"
              "Creador|Criador|Twórca|Создатель|作成者|创建者|작성자"},
    Spellings{Use::Created,
              "created|created at|created date|date created|created on|created time|date|Erstellt|Création|"
              "Creada|Creado|Criado|Creati|Creato|Aangemaakt|Utworzono|Создано|作成日|创建日期|已创建|만듦"},
    Spellings{Use::Started, "started|started at"},
    Spellings{Use::Updated,
              "status category changed|Statuskategorie geändert|Catégorie d'état modifiée|"
              "Categoría de estado cambiada|Categoria do status alterada|상태 범주 변경됨|updated|"
              "updated at|last modified|changed date|last activity date|Aktualisiert|Mise à jour|"
              "Actualizada|Atualizado|Atualizado(a)|Aggiornato|Bijgewerkt|Zaktualizowano|Обновлено|"
              // Jira's own ends in a Latin letter.
              "Обновленo|更新日|已更新|업데이트"},
    Spellings{Use::Due,
              "due date|due|due at|due on|deadline|Fälligkeitsdatum|Date d'échéance|"
              "Fecha de vencimiento|Data limite|Data di scadenza|Vervaldatum|Termin|Срок исполнения|期限|"
              "到期日|기한"},
    Spellings{Use::Estimate, "estimate|story points|story point estimate|story point|points|weight|"
                             "Story Point-Schätzung|Puntos de Historia|Estimación de puntos de historia"},
    Spellings{Use::Seconds, "original estimate|Ursprüngliche Schätzung|Estimation originale|"
                            "Estimación original|Estimativa original|Stima originale|Pierwotne oszacowanie|"
                            "Первоначальная оценка|初期見積|初始预估|최초 추정치"},
    Spellings{Use::Minutes, "estimated minutes"},
    Spellings{Use::Goal, "goal"},
    Spellings{Use::Comments, "comment|comments|Kommentar|Commentaire|Comentario|Comentar|Commento|Opmerking|"
                             "Komentarz|Комментарий|コメント|备注|评论|댓글"},
    Spellings{Use::Parent,
              "parent key|Clé parent|Clave principal|Chave pai|상위 키|parent issue|parent|parent id|"
              "parent task|parent item|parent issue url|Übergeordnet|Principal|Pai|Element nadrzędny|"
              "Идентификатор родителя|親 ID|상위 항목|epic link|史诗链接"},
    Spellings{Use::Children, "sub issues"},
    Spellings{Use::Blocks, "blocks|blocking|blocking (dependencies)"},
    Spellings{Use::BlockedBy, "blocked by|depends on|blocked by (dependencies)"},
    Spellings{Use::Related, "related to|relates to|related issues"},
    Spellings{Use::DuplicateOf, "duplicate of"},
    // The other tracker's bookkeeping, which would say nothing here.
    Spellings{Use::Nothing,
              "last viewed|work ratio|parent summary|parent title|rank|issue color|epic color|"
              "development|project id|project milestone id|time in status (minutes)|cycle start|"
              "cycle end|순위|이슈 색상"},
};

/// Where JSON records differ from a table.
constexpr std::array JsonKeys{
    Spellings{Use::Key, "number|id|key"},
    Spellings{Use::Url, "html url|url"},
    Spellings{Use::Author, "author|user|created by"},
    Spellings{Use::Status, "state|status|lane"},
    Spellings{Use::Description, "body|description"},
    Spellings{Use::Section, "design|notes|close reason"},
    Spellings{Use::Deferred, "pinned|is template|ephemeral"},
    Spellings{Use::Dependencies, "dependencies"},
    Spellings{Use::Line, "owner|name|summary"},
    Spellings{Use::Nothing,
              "content hash|compaction level|compacted at|compacted at commit|original size|"
              "dependency count|dependent count|comment count|source repo|source repo path|"
              "closed by session|lease expires at|heartbeat at|repository url|labels url|comments url|"
              "events url|timeline url|author association|reactions|reaction groups|"
              "sub issues summary|issue dependencies summary|performed via github app|score"},
};

/// Where our own CSV does.
constexpr std::array OwnHeadings{Spellings{Use::Board, "board"}, Spellings{Use::Key, "id|old key"},
                                 Spellings{Use::Nothing, "ref|trust"}};

using Meanings = QHash<QString, std::pair<Use, qsizetype>>;

template <std::size_t Count>
Meanings meaningsOf(const std::array<Spellings, Count> &table, qsizetype rank)
{
    Meanings meanings;
    for (const auto &[use, headings] : table) {
        for (const QString &heading : QString(headings).split(u'|')) {
            if (!meanings.contains(lettersOf(heading)))
                meanings[lettersOf(heading)] = {use, ++rank};
        }
    }
    return meanings;
}

std::optional<std::pair<Use, qsizetype>> meaningOf(const QString &heading, Dialect dialect)
{
    static const Meanings usual = meaningsOf(Headings, 1000), json = meaningsOf(JsonKeys, 0),
                          own = meaningsOf(OwnHeadings, 0);
    // "% Done" is not "Done", nor "Task #" the task.
    const QString word =
        lettersOf(heading.left(80).remove("(UTC)").replace(u'#', "number").replace(u'%', "percent"));
    for (const Meanings *meanings : {dialect >= Dialect::Beads      ? &json
                                     : dialect == Dialect::OwnSheet ? &own
                                                                    : &usual,
                                     &usual}) {
        if (const auto found = meanings->constFind(word); found != meanings->cend())
            return *found;
    }
    // But "Parent #" is the parent.
    const auto plain =
        heading.contains(u'#') ? meaningOf(QString(heading).remove(u'#'), dialect) : std::nullopt;
    return plain && plain->first != Use::Title && plain->first != Use::Comments ? plain : std::nullopt;
}

bool hasAnyOf(const QString &heading, const char *words)
{
    const QString letters = lettersOf(heading);
    return std::ranges::any_of(QString(words).split(u'|'),
                               [&](const QString &word) { return letters.contains(lettersOf(word)); });
}

/// Such as "Custom field (Team)" and "Outward issue link (Blocks)". It leaves any other column as it is.
void unwrap(Column &column)
{
    static const QRegularExpression form(R"(^([^(（]+)[(（](.+)[)）]\s*(id)?[_.\d]*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto match = form.match(column.heading);
    const QString wrapper = match.captured(1);
    if (!match.hasMatch())
        return;
    if (hasAnyOf(
            wrapper,
            "link|lien|enlace|łącze|verknüpfung|collegamento|koppeling|связ|ссылк|リンク|链接|연결|링크")) {
        const bool isInward = hasAnyOf(wrapper, "inward|entrant|intern|wewnętrzne|eingehend|entrata|inkomend|"
                                                "входящ|внутрен|内部|向内|传入|내부");
        if (isInward ||
            hasAnyOf(wrapper, "outward|sortant|saliente|extern|zewnętrzne|ausgehend|uscita|esterno|"
                              "uitgaand|исходящ|внешн|外部|向外|传出|나가는"))
            column = {column.heading, match.captured(2).trimmed(),
                      isInward ? Use::InwardLink : Use::OutwardLink};
    } else if (hasAnyOf(wrapper,
                        "custom field|personnalis|personaliza|personalizzato|benutzerdefiniert|aangepast|"
                        "niestandardowe|пользовательск|カスタム|自定义|사용자정의")) {
        column.label = match.captured(2).trimmed();
        const auto [use, rank] = meaningOf(column.label, Dialect::Jira).value_or(std::pair(Use::Line, 0));
        // A custom field may have the name of one of Jira's own.
        const bool isTrusted =
            use == Use::Criteria || use == Use::Estimate || use == Use::Parent || use == Use::Nothing;
        column.use = match.capturedLength(3) > 0          ? Use::Accounts
                     : column.label.startsWith("[CHART]") ? Use::Nothing
                     : isTrusted                          ? use
                                                          : Use::Line;
        column.rank = rank;
    }
}

/// For the columns that Jira always has and that are of no use here, in any language.
Use useOfJirasOwn(std::span<const Column> columns, std::size_t at)
{
    static const QRegularExpression id(R"(\bid\b)", QRegularExpression::CaseInsensitiveOption |
                                                        QRegularExpression::UseUnicodePropertiesOption);
    const QString &heading = columns[at].heading;
    if (heading.contains(id))
        return Use::Accounts;
    const bool isLastViewed = at > 0 && at + 1 < columns.size() && columns[at - 1].use == Use::Updated &&
                              columns[at + 1].use == Use::Closed;
    return isLastViewed || heading.startsWith(u'Σ') ||
                   hasAnyOf(heading,
                            "project|projet|proyecto|projekt|progetto|проект|プロジェクト|项目|프로젝트")
               ? Use::Nothing
               : Use::Line;
}

} // namespace

QString lettersOf(const QString &text)
{
    QString letters = text.left(80).toCaseFolded().normalized(QString::NormalizationForm_KD);
    return letters.removeIf([](QChar c) { return !c.isLetter(); });
}

const char *nameOf(Use use)
{
    return std::array{
        "title",    "key",       "description", "criteria", "status",       "closed",   "tags",  "type",
        "priority", "assignees", "author",      "created",  "due",          "estimate", "goal",  "comments",
        "parent",   "blocks",    "blocked-by",  "related",  "duplicate-of", "line",     "none",  "key",
        "key",      "line",      "status",      "status",   "closed",       "status",   "none",  "none",
        "estimate", "estimate",  "board",       "links",    "links",        "links",    "links", "none"}
        .at(static_cast<std::size_t>(use));
}

std::optional<Use> useNamed(const QString &name)
{
    for (auto use = Use::Title; canBeChosen(use); use = static_cast<Use>(static_cast<int>(use) + 1)) {
        if (lettersOf(name) == lettersOf(nameOf(use)))
            return use;
    }
    const auto meaning = meaningOf(name, Dialect::Sheet);
    return meaning && meaning->first != Use::Nothing ? std::optional(meaning->first) : std::nullopt;
}

bool isKnownHeading(const QString &heading)
{
    return meaningOf(heading, Dialect::Sheet).has_value();
}

Dialect dialectOf(const QStringList &headings)
{
    QSet<QString> words;
    for (const QString &heading : headings)
        words.insert(lettersOf(heading));
    if (std::ranges::any_of(QString(JirasKeys).split(u'|'),
                            [&](const QString &key) { return words.contains(lettersOf(key)); }) ||
        words.contains({"summary", "issuetype", "reporter"}))
        return Dialect::Jira;
    if (words.contains({"id", "team", "canceled"}))
        return Dialect::Linear;
    return words.contains({"ref", "trust", "board", "lane"}) ? Dialect::OwnSheet : Dialect::Sheet;
}

std::vector<Column> columnsOf(const QStringList &headings, Dialect dialect)
{
    std::vector<Column> columns;
    for (const QString &heading : headings) {
        Column &column = columns.emplace_back(Column{heading.trimmed(), heading.trimmed()});
        if (const auto meaning = meaningOf(heading, dialect))
            std::tie(column.use, column.rank) = *meaning;
        else if (dialect == Dialect::Linear && lettersOf(heading) == "project")
            column.use = Use::Goal;
        else
            unwrap(column);
    }
    for (std::size_t at = 0; dialect == Dialect::Jira && at < columns.size(); ++at) {
        if (columns[at].use == Use::Line && columns[at].label == columns[at].heading)
            columns[at].use = useOfJirasOwn(columns, at);
    }
    return columns;
}

} // namespace dd
