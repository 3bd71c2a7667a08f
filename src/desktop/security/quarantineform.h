#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/binding/write.h"
#include "service/security/quarantine.h"

namespace dd {

/// Shows what a quarantine would take, and then takes it. Only an owner or an approver gets a preview, and
/// nothing is taken until the present choice has one.
class QuarantineForm : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// How many lines it would take. 0 while that is not known.
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// The latest few of them, one to a line.
    Q_PROPERTY(QString examples READ examples NOTIFY changed)
    Q_PROPERTY(bool matchesNothing READ matchesNothing NOTIFY changed)
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY changed)
    Q_PROPERTY(dd::Write *taking READ taking CONSTANT)

public:
    QuarantineForm();

    Q_INVOKABLE void chooseLines(const QStringList &hashes);
    /// `author` is a fingerprint or "unverified", and `since` a date or an age such as "1d".
    Q_INVOKABLE void chooseAuthor(const QString &author, const QString &since);
    Q_INVOKABLE void take(const QString &reason);

    int count() const { return hasPreview() ? static_cast<int>(m_preview->lines) : 0; }
    QString examples() const;
    bool matchesNothing() const { return hasPreview() && m_preview->lines == 0; }
    Problem problem() const { return m_preview.problem(); }
    Write *taking() const { return m_taking; }

Q_SIGNALS:
    void changed();
    /// There is something new to show.
    void chosen();
    void taken();

protected:
    void follow() override;

private:
    struct Previewed {
        QuarantineLines request;
        qint64 lines = 0;
        std::vector<Quarantined::Example> examples;

        bool operator==(const Previewed &) const = default;
    };

    void choose(QuarantineLines request);
    bool hasPreview() const;

    /// Its `preview` is set once something has been chosen.
    QuarantineLines m_request;
    Write *m_taking = new Write(this, {});
    Live<Previewed> m_preview{[this] { Q_EMIT changed(); }};
};

} // namespace dd
