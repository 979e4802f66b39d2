export { TablePage as default } from '../online/TablePage.tsx';
