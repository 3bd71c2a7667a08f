#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"
#include "desktop/repositories/repositorycardmodel.h"

namespace dd {

/// Links a repository, or edits a link. It turns the form's fields into the link's options and back.
class RepositoryForm : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool isNew READ isNew NOTIFY changed)
    /// The label that the link had when editing began.
    Q_PROPERTY(QString oldLabel MEMBER m_oldLabel NOTIFY changed)
    Q_PROPERTY(QString address MEMBER m_address NOTIFY changed)
    Q_PROPERTY(QString label MEMBER m_label NOTIFY changed)
    /// "all" or "default".
    Q_PROPERTY(QString branches MEMBER m_branches NOTIFY changed)
    /// "board", "all", or "date" or "depth", for which `amount` has the date or the number of commits.
    Q_PROPERTY(QString history MEMBER m_history NOTIFY changed)
    Q_PROPERTY(QString amount MEMBER m_amount NOTIFY changed)
    Q_PROPERTY(bool needsAmount READ needsAmount NOTIFY changed)
    Q_PROPERTY(bool acceptable READ isAcceptable NOTIFY changed)
    Q_PROPERTY(dd::Write *saving READ saving CONSTANT)

public:
    using Controller::Controller;

    Q_INVOKABLE void beginNew();
    Q_INVOKABLE void beginEditing(const dd::RepositoryFacts &repo);
    Q_INVOKABLE void save();

    bool isNew() const { return m_id.isEmpty(); }
    bool needsAmount() const { return m_history == "date" || m_history == "depth"; }
    bool isAcceptable() const;
    LinkOptions options() const;
    Write *saving() const { return m_saving; }

Q_SIGNALS:
    void changed();

private:
    /// 0 unless the history goes by a depth, and `amount` is one.
    std::int64_t depth() const;

    QString m_id, m_oldLabel, m_address, m_label, m_branches, m_history, m_amount;
    Write *m_saving = new Write(this, {});
};

} // namespace dd
