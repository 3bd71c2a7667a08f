#include "desktop/people/protectform.h"

namespace dd {

ProtectForm::ProtectForm()
{
    connect(m_protecting, &Write::refused, this, &ProtectForm::preview);
}

void ProtectForm::preview()
{
    show({});
    const auto work = [](Session &session) { return initProject(session, {.preview = true}); };
    m_previewing->run(project(), work, [this](const std::variant<Founded, BaselinePreview> &outcome) {
        if (const auto *baseline = std::get_if<BaselinePreview>(&outcome))
            show(*baseline);
    });
}

void ProtectForm::protect()
{
    if (!hasPreview())
        return;
    const InitProject request{.baseline = m_baseline.toStdString()};
    m_protecting->run(project(), [request](Session &session) { return initProject(session, request); });
}

void ProtectForm::show(const BaselinePreview &baseline)
{
    QStringList names;
    for (const BaselinePreview::Setting &setting : baseline.settings)
        names << (setting.description.isEmpty() ? setting.name
                                                : setting.name + " (" + setting.description + ")");
    m_settings = names.join(u"  ·  ");
    m_baseline = baseline.id;
    m_issues->show(baseline.issues);
    Q_EMIT changed();
}

} // namespace dd
