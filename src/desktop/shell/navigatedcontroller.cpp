#include "desktop/shell/navigatedcontroller.h"

namespace dd {

void NavigatedController::setNavigation(Navigation *navigation)
{
    if (std::exchange(m_navigation, navigation) == navigation || !navigation)
        return;
    attach();
    Q_EMIT navigationChanged();
    refollow();
}

} // namespace dd
