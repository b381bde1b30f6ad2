// Before Safari 15.4, `<dialog>` is an unknown element. Ours stay open until they are removed.

const AS_MODAL =
  'display:block;position:fixed;z-index:1400;top:50%;left:50%;margin:0;transform:translate(-50%,-50%);box-sizing:border-box;max-height:90%;overflow:auto;background:#fff;box-shadow:0 0 0 200vmax rgba(13,20,48,.6)';

function showModal(this: HTMLElement): void {
  const attributes = { open: '', role: 'dialog', 'aria-modal': 'true', tabindex: '-1' };
  for (const [name, value] of Object.entries(attributes)) this.setAttribute(name, value);
  this.style.cssText = AS_MODAL;
  this.focus();

  const keepInside = (event: Event) => {
    if (!this.isConnected) return document.removeEventListener(event.type, keepInside, true);
    if ((event.target as Element).closest('dialog')) return;
    event.preventDefault();
    event.stopPropagation();
    this.focus();
  };
  for (const type of ['click', 'focusin']) document.addEventListener(type, keepInside, true);
  this.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') this.dispatchEvent(new Event('close'));
  });
}

if (!('showModal' in document.createElement('dialog'))) {
  Object.assign(HTMLElement.prototype, { showModal });
}
