#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"
#include "desktop/people/baselinemodel.h"

namespace dd {

/// Protects an existing board, clearing exactly what its preview showed. The preview does not follow the
/// project: if the board has changed since, protecting is refused and the preview is made again.
class ProtectForm : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::BaselineModel *issues READ issues CONSTANT)
    /// The boards, lanes, goals, tags and contributors that would be cleared, as one text.
    Q_PROPERTY(QString settings READ settings NOTIFY changed)
    Q_PROPERTY(bool hasPreview READ hasPreview NOTIFY changed)
    Q_PROPERTY(dd::Write *previewing READ previewing CONSTANT)
    Q_PROPERTY(dd::Write *protecting READ protecting CONSTANT)

public:
    ProtectForm();

    Q_INVOKABLE void preview();
    /// Does nothing without a preview.
    Q_INVOKABLE void protect();

    BaselineModel *issues() const { return m_issues; }
    QString settings() const { return m_settings; }
    bool hasPreview() const { return !m_baseline.isEmpty(); }
    Write *previewing() const { return m_previewing; }
    Write *protecting() const { return m_protecting; }

Q_SIGNALS:
    void changed();

private:
    void show(const BaselinePreview &baseline);

    QString m_baseline, m_settings;
    BaselineModel *m_issues = new BaselineModel(this);
    Write *m_previewing = new Write(this, {});
    Write *m_protecting = new Write(this, {});
};

} // namespace dd
