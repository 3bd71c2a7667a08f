#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "service/write/taking.h"

namespace dd {

struct TakenLine : Taken::Example {
    Q_GADGET
    QML_VALUE_TYPE(takenLine)
    Q_PROPERTY(QString hash MEMBER hash CONSTANT)
    /// Its issue's. Empty if the line before is about the same issue.
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString what MEMBER what CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
};

QList<TakenLine> takenLinesOf(const std::vector<Taken::Example> &examples);

/// What a decision would take off the board, kept current while its dialog is open.
class TakingPreview : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// False until the present choice has a preview. The rest are empty until then.
    Q_PROPERTY(bool isKnown READ isKnown NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// The latest few of what goes, of what goes out of sight with it, and of what stays.
    Q_PROPERTY(QList<dd::TakenLine> examples READ examples NOTIFY changed)
    Q_PROPERTY(QList<dd::TakenLine> alsoGone READ alsoGone NOTIFY changed)
    Q_PROPERTY(QList<dd::TakenLine> kept READ kept NOTIFY changed)
    Q_PROPERTY(QString warning READ warning NOTIFY changed)
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY changed)

public:
    using Controller::Controller;

    Q_INVOKABLE void ofRejection(const QStringList &relays);
    Q_INVOKABLE void ofWithdrawal(const QString &decision);
    /// `since` is a date or an age such as "1d", or empty for no cut-off.
    Q_INVOKABLE void ofRevocation(const QString &key, const QString &since);
    Q_INVOKABLE void ofTakeOver(const QString &since);
    Q_INVOKABLE void ofWriteOff();

    bool isKnown() const;
    int count() const { return static_cast<int>(found().lines); }
    QList<TakenLine> examples() const;
    QList<TakenLine> alsoGone() const;
    QList<TakenLine> kept() const;
    QString warning() const { return found().warning; }
    Problem problem() const { return m_preview.problem(); }

Q_SIGNALS:
    void changed();

protected:
    /// `work` is as for Live::follow, and gives a Taken.
    template <class Work>
    void show(Work work)
    {
        m_work = erased(std::move(work));
        ++m_choice;
        refollow();
        Q_EMIT changed();
    }
    void follow() override;
    Taken found() const { return isKnown() ? m_preview->taken : Taken(); }

private:
    struct Previewed {
        int choice = 0;
        Taken taken;

        bool operator==(const Previewed &) const = default;
    };

    SessionWork m_work;
    int m_choice = 0;
    Live<Previewed> m_preview{[this] { Q_EMIT changed(); }};
};

/// A cut-off as a dialog gives it.
inline std::optional<QString> cutOffOf(const QString &since)
{
    return since.isEmpty() ? std::nullopt : std::optional(since);
}

} // namespace dd
