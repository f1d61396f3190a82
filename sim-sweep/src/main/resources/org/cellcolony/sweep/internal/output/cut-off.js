// Says so if the file lacks its end. It is short, since it has to come before the cut.
addEventListener('DOMContentLoaded', () => {
  if (document.getElementById('end-of-file')) return;
  const notice = document.createElement('h1');
  notice.textContent = 'This file was cut off, so it cannot be shown. Copy or download it again.';
  notice.style.padding = '24px';
  document.body.replaceChildren(notice);
});
