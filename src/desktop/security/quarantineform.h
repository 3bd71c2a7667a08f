#pragma once

#include "desktop/binding/write.h"
#include "desktop/controls/takingpreview.h"
#include "service/security/quarantine.h"

namespace dd {

/// Shows what a quarantine or a purge would take, and then takes it. Only someone who may do that gets a
/// preview, and nothing is taken until the present choice has one.
class QuarantineForm : public dd::TakingPreview
{
    Q_OBJECT
    QML_ELEMENT
    /// Whether the lines are to be erased for good. Each new choice starts without it, but for `chooseJunk`.
    Q_PROPERTY(bool purges READ purges WRITE setPurges NOTIFY modeChanged)
    /// Whether no lines are chosen, so that a purge takes only what can never count.
    Q_PROPERTY(bool isOnlyJunk READ isOnlyJunk NOTIFY modeChanged)
    Q_PROPERTY(bool mayTake READ mayTake NOTIFY modeChanged)
    Q_PROPERTY(bool matchesNothing READ matchesNothing NOTIFY modeChanged)
    /// For an author: their latest changes, and the hashes of those that the person has chosen to keep.
    Q_PROPERTY(QList<dd::TakenLine> choices READ choices NOTIFY choicesChanged)
    Q_PROPERTY(QList<QString> spared READ spared NOTIFY modeChanged)
    Q_PROPERTY(dd::Write *taking READ taking CONSTANT)

public:
    QuarantineForm();

    Q_INVOKABLE void chooseLines(const QStringList &hashes);
    /// `author` is a fingerprint or "unverified", and `since` a date or an age such as "1d", or empty for
    /// ever.
    Q_INVOKABLE void chooseAuthor(const QString &author, const QString &since);
    Q_INVOKABLE void chooseJunk();
    Q_INVOKABLE void toggleSpared(const QString &hash);
    Q_INVOKABLE void take(const QString &reason);

    bool purges() const { return m_purges; }
    void setPurges(bool purges);
    bool isOnlyJunk() const { return !m_request.lines && !m_request.author; }
    bool mayTake() const { return isKnown() && !matchesNothing(); }
    bool matchesNothing() const { return isKnown() && count() == 0 && !isOnlyJunk(); }
    QList<TakenLine> choices() const { return takenLinesOf(m_choices); }
    QStringList spared() const;
    Write *taking() const { return m_taking; }

Q_SIGNALS:
    void modeChanged();
    void choicesChanged();
    /// There is something new to show.
    void chosen();
    void taken();

private:
    void choose(QuarantineLines request);
    void noteChoices();

    QuarantineLines m_request;
    std::vector<Taken::Example> m_choices;
    bool m_purges = false;
    Write *m_taking = new Write(this, {});
};

} // namespace dd
