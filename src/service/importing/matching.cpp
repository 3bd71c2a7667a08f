#include "service/importing/matching.h"

#include "base/text.h"
#include "base/times.h"
#include "log/ids.h"
#include "service/importing/wording.h"
#include "trust/lineweigher.h"

#include <QMultiHash>
#include <QRegularExpression>

namespace dd {

namespace {

/// How sure it is that two issues are one. `Doubtful` ones share a key and nothing else, and `Renumbered`
/// ones a title. For those and the `Possible` ones, the files' other rows decide.
enum class Likeness : std::uint8_t { None, Doubtful, Possible, Renumbered, Moved, Retitled, Same, Certain };

struct Pairing {
    Likeness likeness;
    MatchedIssue *row;
    const EarlierIssue *earlier;
};

bool hasLetters(const QString &key)
{
    return std::ranges::any_of(key, [](QChar c) { return c.isLetter(); });
}

bool areSame(const QString &a, const QString &b)
{
    return !a.isEmpty() && a.compare(b, Qt::CaseInsensitive) == 0;
}

bool differ(const QString &a, const QString &b)
{
    return !a.isEmpty() && !b.isEmpty() && !areSame(a, b);
}

bool shareHalfTheirWords(const QString &a, const QString &b)
{
    const QStringList ours = a.toLower().split(u' '), theirs = b.toLower().split(u' ');
    return 4 * std::ranges::count_if(ours, [&](const QString &word) { return theirs.contains(word); }) >=
           ours.size() + theirs.size();
}

/// As when one file showed 03/04 to have its day first, and another left that open.
bool hasDayAndMonthSwapped(std::int64_t a, std::int64_t b)
{
    const QDateTime ours = QDateTime::fromMSecsSinceEpoch(localMomentOf(a)),
                    theirs = QDateTime::fromMSecsSinceEpoch(localMomentOf(b));
    return ours ==
           QDateTime(QDate(theirs.date().year(), theirs.date().day(), theirs.date().month()), theirs.time());
}

/// 0 if its file gave none.
std::int64_t creationTimeOf(const EarlierIssue &issue)
{
    // Version 0.1.0 has it only in the id.
    return issue.origin.state.isEmpty() ? importedTimeOfCreation(*issue.node) : issue.origin.created;
}

class Matcher
{
public:
    Matcher(const ForeignTracker &tracker, const QString &file, std::span<const EarlierIssue> earlier,
            std::int64_t now)
        : m_tracker(tracker), m_file(file), m_now(now)
    {
        for (const EarlierIssue &issue : earlier) {
            m_byTail[std::string(tailOf(issue.node->id))] = &issue;
            if (!isImported(*issue.node->created))
                continue;
            for (const QString &name :
                 namesOf(issue.origin.key, issue.origin.uid, issue.origin.serial, qs(issue.title)))
                m_byName.insert(name, &issue);
        }
        for (const ForeignIssue &issue : tracker.issues) {
            ++m_timesCreated[issue.created];
            if (!earlier.empty() && isCounted(issue))
                ++m_timesWritten[issue.body];
        }
    }

    Matching run()
    {
        dropRepeats();
        std::vector<Pairing> pairings;
        for (MatchedIssue &row : m_found.issues) {
            const QString title = qs(ImportedWording::titleOf(*row.foreign));
            for (const EarlierIssue *earlier : candidatesFor(*row.foreign, title)) {
                if (const Likeness likeness = likenessOf(*row.foreign, title, *earlier);
                    likeness != Likeness::None)
                    pairings.push_back({likeness, &row, earlier});
            }
        }
        std::ranges::stable_sort(pairings, std::greater(), &Pairing::likeness);
        for (const Pairing &pairing : pairings) {
            if (isOpen(pairing) && pairing.likeness >= Likeness::Moved)
                take(pairing);
        }
        std::erase_if(pairings, [this](const Pairing &pairing) { return !isOpen(pairing); });
        takeRenumbered(pairings);
        for (const Pairing &pairing : pairings)
            m_agreement[pairing.earlier->origin.file] -= pairing.likeness == Likeness::Doubtful ? 1 : 0;
        const QHash<QString, int> agreement = m_agreement;
        for (const Pairing &pairing : pairings) {
            if (isOpen(pairing) && agreement[pairing.earlier->origin.file] >= 0)
                take(pairing);
        }
        for (MatchedIssue &row : m_found.issues)
            row.id = row.earlier ? std::string(row.earlier->node->id) : newIdFor(*row.foreign);
        return std::move(m_found);
    }

private:
    static QStringList namesOf(const QString &key, const QString &uid, const QString &serial,
                               const QString &title)
    {
        QStringList names{"k" + key.toLower(), "u" + uid, "s" + serial, "t" + title.toLower()};
        names.removeIf([](const QString &name) { return name.size() == 1; });
        return names;
    }

    /// Whether its key may be only its place in a sheet.
    bool isCounted(const ForeignIssue &issue) const
    {
        return m_tracker.format == "CSV" && m_tracker.maker.isEmpty() && !hasLetters(issue.key);
    }

    bool isOpen(const Pairing &pairing) const
    {
        return !pairing.row->earlier && !m_taken.contains(pairing.earlier);
    }

    void take(const Pairing &pairing)
    {
        ++m_agreement[pairing.earlier->origin.file];
        m_taken.insert(pairing.row->earlier = pairing.earlier);
    }

    /// A sheet that counts its rows gives them other numbers when one is put in or taken out. That shows in
    /// titles whose numbers have gone to other rows, and from there on a number alone says nothing.
    void takeRenumbered(std::vector<Pairing> &pairings)
    {
        std::set<const void *> displaced;
        for (const Pairing &pairing : pairings) {
            if (pairing.likeness != Likeness::Renumbered)
                displaced.insert({pairing.row, pairing.earlier});
        }
        std::map<QString, std::vector<Pairing>> byFile;
        for (const Pairing &pairing : pairings) {
            if (pairing.likeness == Likeness::Renumbered &&
                (displaced.contains(pairing.row) || displaced.contains(pairing.earlier)))
                byFile[pairing.earlier->origin.file].push_back(pairing);
        }
        // Unrelated sheets may have a few titles in common.
        std::erase_if(byFile, [&](const auto &entry) {
            const auto &[file, renumbered] = entry;
            const auto agreeing = std::ssize(renumbered) + m_agreement[file];
            const auto sharedKeys = std::ranges::count_if(pairings, [&](const Pairing &pairing) {
                return pairing.likeness == Likeness::Doubtful && pairing.earlier->origin.file == entry.first;
            });
            return file == m_file ? 2 * agreeing < sharedKeys : agreeing < std::max<qsizetype>(2, sharedKeys);
        });
        constexpr int Never = std::numeric_limits<int>::max();
        QHash<QString, int> firstShifted;
        for (const auto &[file, renumbered] : byFile) {
            for (const Pairing &pairing : renumbered) {
                if (!isOpen(pairing))
                    continue;
                take(pairing);
                firstShifted[file] =
                    std::min({firstShifted.value(file, Never), pairing.row->foreign->key.toInt(),
                              pairing.earlier->origin.key.toInt()});
            }
        }
        std::erase_if(pairings, [&](const Pairing &pairing) {
            const ImportOrigin &origin = pairing.earlier->origin;
            return pairing.likeness == Likeness::Renumbered ||
                   origin.key.toInt() >= firstShifted.value(origin.file, Never);
        });
    }

    void dropRepeats()
    {
        QSet<QString> seen;
        for (const ForeignIssue &issue : m_tracker.issues) {
            const QString words = issue.identity + u'\n' + issue.title + u'\n' + issue.serial + u'\n' +
                                  QString::number(issue.created);
            if (seen.contains(words))
                ++m_found.repeats;
            else
                m_found.issues.push_back({&issue});
            seen.insert(words);
        }
    }

    std::vector<const EarlierIssue *> candidatesFor(const ForeignIssue &issue, const QString &title) const
    {
        // Beyond so many of one name, the others tell them apart.
        constexpr int MostOfAName = 200;
        std::vector<const EarlierIssue *> candidates;
        if (m_byTail.empty())
            return candidates;
        for (const std::string &tail :
             {std::string(tailOf(issue.ownId.toStdString())), tailFor(issue.identity)}) {
            if (const EarlierIssue *earlier = tail.empty() ? nullptr : valueOr(m_byTail, tail))
                candidates.push_back(earlier);
        }
        for (const QString &name : namesOf(issue.key, issue.uid, issue.serial, title)) {
            auto [next, end] = m_byName.equal_range(name);
            for (int count = 0; next != end && count < MostOfAName; ++next, ++count) {
                if (!contains(candidates, *next))
                    candidates.push_back(*next);
            }
        }
        return candidates;
    }

    Likeness likenessOf(const ForeignIssue &issue, const QString &title, const EarlierIssue &earlier) const
    {
        const ImportOrigin &origin = earlier.origin;
        const bool hasItsId = tailOf(earlier.node->id) == tailFor(issue.identity);
        const bool isSameKey = issue.key.compare(origin.key, Qt::CaseInsensitive) == 0;
        if (!issue.ownId.isEmpty())
            return hasItsId || tailOf(earlier.node->id) == tailOf(issue.ownId.toStdString())
                       ? Likeness::Certain
                       : Likeness::None;
        if (areSame(issue.uid, origin.uid) ||
            (isSameKey && (areSame(issue.url, origin.url) || (!issue.url.isEmpty() && hasItsId))))
            return Likeness::Certain;
        // An issue that GitHub moves gets new ids.
        if (m_tracker.format != "GitHub" &&
            (differ(issue.uid, origin.uid) || differ(issue.serial, origin.serial)))
            return Likeness::None;

        const QString earlierTitle = qs(earlier.title);
        const bool isSameTitle = areSame(title, earlierTitle);
        const bool isSameText =
            !earlier.description.empty() && issue.body.trimmed() == qs(earlier.description);
        const std::int64_t created = creationTimeOf(earlier);
        if (issue.created != 0 && created != 0 && !isSameTime(issue.created, created) &&
            !(isSameKey && isSameTitle && hasDayAndMonthSwapped(issue.created, created)))
            return Likeness::None;
        const bool isSameMoment =
            issue.created != 0 && issue.created == created && !bareDateOf(created).isValid();
        // One of the files had no column of keys, or none that was taken for that.
        if (issue.key.isEmpty() != origin.key.isEmpty())
            return isSameTitle &&
                           (isSameMoment || isSameText || origin.file.isEmpty() || origin.file == m_file)
                       ? Likeness::Moved
                       : Likeness::None;
        if (!isSameKey && !isSameTitle)
            return Likeness::None;
        if (!isSameKey && (areSame(issue.serial, origin.serial) || isRenamed(issue, origin, isSameMoment)))
            return Likeness::Moved;
        if (!isSameKey)
            return isCounted(issue) && !hasLetters(origin.key) &&
                           (origin.file == m_file || issue.body.trimmed() == qs(earlier.description))
                       ? Likeness::Renumbered
                       : Likeness::None;
        if (differ(issue.url, origin.url) && !isSameMoment)
            return isSameTitle && issue.body.trimmed() == qs(earlier.description) ? Likeness::Moved
                                                                                  : Likeness::None;
        const bool isSameFile = origin.file == m_file || origin.file.isEmpty();
        if (isSameTitle && issue.key.isEmpty() && !isSameFile && !isSameMoment && !isSameText &&
            !issue.body.isEmpty() && !earlier.description.empty() &&
            ImportedWording::of(issue).description != earlier.description)
            return Likeness::Doubtful;
        if (isSameTitle)
            return hasItsId && (isSameText || !issue.key.isEmpty()) ? Likeness::Certain
                   : isSameText                                     ? Likeness::Same
                                                                    : Likeness::Retitled;
        if (issue.key.isEmpty())
            return Likeness::None;
        // A text that other rows have too does not show that a number has stayed with its row.
        const bool isItsText = isSameText && (!isCounted(issue) || m_timesWritten.value(issue.body) == 1);
        if ((isSameMoment && m_timesCreated.value(created) == 1) || areSame(issue.serial, origin.serial) ||
            isItsText || (m_tracker.format == "Beads" && issue.key.contains(u'-') && origin.file == m_file))
            return Likeness::Retitled;
        const auto [shorter, longer] = std::minmax(
            title, earlierTitle, [](const QString &a, const QString &b) { return a.size() < b.size(); });
        if (!hasLetters(issue.key))
            return Likeness::Doubtful;
        if (origin.file == m_file &&
            (longer.contains(shorter, Qt::CaseInsensitive) || shareHalfTheirWords(title, earlierTitle)))
            return Likeness::Retitled;
        return longer.startsWith(shorter, Qt::CaseInsensitive) ? Likeness::Possible : Likeness::Doubtful;
    }

    /// For two with one title and different keys: whether their project has got another name, or the issue
    /// has moved to another project.
    bool isRenamed(const ForeignIssue &issue, const ImportOrigin &origin, bool isSameMoment) const
    {
        const auto projectOf = [](const QString &key, const QString &url) {
            return url.isEmpty() ? key.left(key.lastIndexOf(u'-') + 1) : url.section(u'/', 0, -2);
        };
        return differ(projectOf(issue.key, issue.url), projectOf(origin.key, origin.url)) &&
               (isSameMoment ||
                (m_tracker.format == "Beads" && issue.key.section(u'-', -1) == origin.key.section(u'-', -1)));
    }

    std::string newIdFor(const ForeignIssue &issue)
    {
        const std::string own = issue.ownId.toStdString();
        std::string tail = isUlid(own) ? std::string(tailOf(own)) : tailFor(issue.identity);
        if (m_byTail.contains(tail) && !issue.key.isEmpty())
            m_found.sharedKeys << issue.key;
        for (int attempt = 0; m_byTail.contains(tail); ++attempt)
            tail = tailFor(QStringList{issue.identity, issue.title, QString::number(issue.created),
                                       QString::number(attempt)}
                               .join(u'\n'));
        m_byTail[tail] = nullptr;
        return idWith(believableTime(issue.created, m_now), tail);
    }

    const ForeignTracker &m_tracker;
    const QString &m_file;
    std::int64_t m_now;
    HashMap<std::string, const EarlierIssue *> m_byTail;
    QMultiHash<QString, const EarlierIssue *> m_byName;
    QHash<std::int64_t, int> m_timesCreated;
    QHash<QString, int> m_timesWritten;
    std::set<const EarlierIssue *> m_taken;
    /// How often each earlier file's rows agree with this one's, less how often they only share a key.
    QHash<QString, int> m_agreement;
    Matching m_found;
};

} // namespace

Matching matchIssues(const ForeignTracker &tracker, const QString &file,
                     std::span<const EarlierIssue> earlier, std::int64_t now)
{
    return Matcher(tracker, file, earlier, now).run();
}

} // namespace dd
