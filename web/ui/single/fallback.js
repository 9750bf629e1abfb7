// Keeps the page from staying blank when its module does not run. The site serves this file as it stands, as a
// classic script: those load without CORS, and in browsers that are too old for the rest.
{
  const page = /** @type {HTMLScriptElement} */ (document.querySelector('script[type="module"]'));

  /** @param {string} message */
  const say = (message) => {
    const notice = document.body.appendChild(document.createElement('p'));
    notice.setAttribute('role', 'alert');
    notice.textContent = message;
  };

  page.addEventListener('error', () => {
    // From disk, and in a sandbox on a host that sends no CORS header, only the single file can run.
    const hasOrigin = self.origin !== 'null' && location.protocol !== 'file:';
    if (hasOrigin) say('Prunelab could not be loaded. Check the connection and reload.');
    else location.replace(`single.html${location.search}${location.hash}`);
  });

  addEventListener('error', ({ filename }) => {
    if (filename !== page.src || customElements.get('pl-app')) return;
    say('This browser is too old for Prunelab. Use a current Chrome, Edge, Firefox or Safari.');
  });
}
